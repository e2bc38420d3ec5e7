import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { FileResult, RunResult } from "@planwalk/module-tests";
import { escapeControls, renderDiagnostics } from "@planwalk/render";
import type { TestResult } from "@planwalk/workspace";
import Builder from "fast-xml-builder";

/** XML has no way to write these at all. */
const asText = (text: string) => escapeControls(text).replace(/[\ufffe\uffff]/g, "\ufffd");
const rendered = (diagnostics: readonly Diagnostic[]) => asText(renderDiagnostics(diagnostics, { color: false }));

function caseOf(path: string, { name, status, diagnostics, milliseconds }: Omit<RunResult, "expectedFailures">) {
  const first = diagnostics.find(({ severity }) => severity === "error");
  const problem = {
    "@_message": asText(first?.detail.split("\n")[0] || first?.summary || status),
    "#text": rendered(diagnostics),
  };
  return {
    "@_name": asText(name),
    "@_classname": asText(path),
    "@_time": milliseconds / 1000,
    ...(status === "fail" && { failure: problem }),
    ...(status === "error" && { error: problem }),
    ...(status === "skip" && { skipped: { "@_message": "Something that it needs has not succeeded." } }),
    ...(status === "pass" && diagnostics.length > 0 && { "system-err": rendered(diagnostics) }),
  };
}

/** An error that belongs to no run is a case of its own, or a report would be green although the command has failed. */
function suiteOf({ path, runs, diagnostics }: Pick<FileResult, "path" | "runs" | "diagnostics">) {
  const cases = [
    ...runs,
    ...(hasErrors(diagnostics) ? [{ name: path, status: "error", diagnostics, milliseconds: 0 } as const] : []),
  ];
  const count = (status: string) => cases.filter((one) => one.status === status).length;
  return {
    "@_name": asText(path),
    "@_tests": cases.length,
    "@_skipped": count("skip"),
    "@_failures": count("fail"),
    "@_errors": count("error"),
    testcase: cases.map((one) => caseOf(path, one)),
  };
}

export function junitXml({ files, diagnostics }: TestResult): string {
  const all = [...files, ...(hasErrors(diagnostics) ? [{ path: ".", runs: [], diagnostics }] : [])];
  return new Builder({ ignoreAttributes: false, format: true, suppressBooleanAttributes: false }).build({
    "?xml": { "@_version": "1.0", "@_encoding": "UTF-8" },
    testsuites: { testsuite: all.map(suiteOf) },
  });
}
