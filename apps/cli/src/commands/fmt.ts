import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { writeFileAtomically } from "@planwalk/backends/internal";
import { type Diagnostic, error, FAILED, isSystemError } from "@planwalk/diagnostics/internal";
import { formatSource } from "@planwalk/hcl";
import { readText } from "../arguments/input-file.ts";
import type { Invocation } from "../command.ts";

const FORMATTABLE = /\.(tf|tofu|tfvars|tftest\.hcl|tofutest\.hcl|tfmock\.hcl|tfquery\.hcl)$/;
const ENDINGS = ".tf, .tofu, .tfvars, .tftest.hcl, .tofutest.hcl, .tfmock.hcl or .tfquery.hcl";
const FAILURE_STATUS = 2;
const UNFORMATTED = 3;

export async function format(invocation: Invocation): Promise<number> {
  const { args, flags, view } = invocation;
  if (args.includes("-") && (args.length > 1 || flags.isOn("write"))) {
    view.fail("Conflicting arguments", "Standard input is formatted alone, and cannot be written back.");
    return FAILURE_STATUS;
  }
  const statuses = new Set<number>();
  for (const path of args.length > 0 ? args : ["."]) {
    try {
      const files = path === "-" ? [path] : filesAt(invocation, path);
      for (const file of files ?? []) statuses.add(await formatFile(invocation, file));
      if (!files) statuses.add(FAILURE_STATUS);
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown;
      view.report([cannotFormat(path, thrown.message)]);
      statuses.add(FAILURE_STATUS);
    }
  }
  return statuses.has(FAILURE_STATUS) ? FAILURE_STATUS : statuses.has(UNFORMATTED) ? UNFORMATTED : 0;
}

function cannotFormat(path: string, detail: string): Diagnostic {
  return { ...error(`Cannot format ${path}`, detail), code: "cannot-format" };
}

function filesAt({ dir, flags, view }: Invocation, path: string): readonly string[] | undefined {
  if (fs.statSync(resolve(dir, path)).isDirectory()) return filesIn(dir, path, flags.isOn("recursive"));
  if (FORMATTABLE.test(path)) return [join(path)];
  view.report([cannotFormat(path, `fmt takes files that end in ${ENDINGS}.`)]);
  return undefined;
}

function filesIn(dir: string, folder: string, recursive: boolean): string[] {
  const entries = fs.readdirSync(resolve(dir, folder), { withFileTypes: true });
  return entries
    .filter(({ name }) => !/^\.|~$|^#.*#$/.test(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return recursive ? filesIn(dir, path, true) : [];
      return FORMATTABLE.test(entry.name) ? [path] : [];
    });
}

async function formatFile(invocation: Invocation, path: string): Promise<number> {
  const { dir, flags, terminal, view } = invocation;
  const file = await readText(invocation, path);
  const formatted = file && view.take(formatSource(file));
  if (!file || formatted === FAILED) return FAILURE_STATUS;

  const isStdin = path === "-";
  const checks = flags.isOn("check");
  const lists = !isStdin && !flags.isOff("list");
  const writes = !isStdin && !checks && !flags.isOff("write");
  const differs = formatted !== file.text;
  if (differs && lists) view.line(path);
  if (differs && writes) writeFileAtomically(resolve(dir, path), formatted);
  if (differs && flags.isOn("diff"))
    terminal.print((await import("../views/unified-diff.ts")).unifiedDiff(file.name, file.text, formatted));
  if (!lists && !writes && !checks && !flags.isOn("diff")) terminal.print(formatted);
  return differs && checks ? UNFORMATTED : 0;
}
