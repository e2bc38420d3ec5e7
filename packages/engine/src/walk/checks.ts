import type { Check } from "@planwalk/configs/internal";
import { type Diagnostic, FAILED } from "@planwalk/diagnostics/internal";
import {
  checkConditions,
  checkConditionsAreSound,
  type ModuleInstance,
  overallStatus,
  type Vertex,
} from "@planwalk/eval/internal";
import type { CheckResult } from "@planwalk/states";
import { compareStrings } from "@planwalk/values/internal";
import type { Instance } from "./instance.ts";
import type { Walk } from "./walk.ts";

/** Assertions only ever warn, and are skipped if the block's data source could not be read. */
export async function evaluateCheck(module: ModuleInstance, check: Check): Promise<unknown> {
  const site = { ...module.site, check: check.name };
  if (module.kind === "template") return checkConditionsAreSound(site, check.assertions);
  const dataSource = check.dataSource && module.static.resources.get(check.dataSource.name.text);
  if (dataSource && !(await module.named(dataSource).promise)) return FAILED;
  return checkConditions(site, check.assertions, { kind: "check", name: `check.${check.name}` }, "warning");
}

/** A failure to read the data source of a `check` block fails the check, not the run. */
export function reportRead({ module, block, site }: Instance, diagnostics: readonly Diagnostic[]): void {
  const { check } = block.resource;
  const why = diagnostics.find(({ severity }) => severity === "error");
  if (check === undefined || !why) site.reporter.report(diagnostics);
  else {
    module.recordCondition(
      { kind: "check", name: `check.${check}`, total: 1 },
      "fail",
      `${why.summary}: ${why.detail}`,
    );
    site.reporter.report(diagnostics.map((diagnostic) => ({ ...diagnostic, severity: "warning" })));
  }
}

/**
 * The result of every block that has conditions. One that was not wholly evaluated is unknown at best, and objects that
 * this walk left alone keep their `earlier` result.
 */
export function checkResults(
  { program, checks }: Pick<Walk, "program" | "checks">,
  wasEvaluated: (vertex: Vertex) => boolean,
  earlier: readonly CheckResult[] = [],
): CheckResult[] {
  const earlierObjects = new Map(earlier.map(({ configAddress, objects }) => [configAddress, objects]));
  const results = program.graph.vertices.flatMap((vertex): CheckResult[] => {
    const kind = checkedKind(vertex);
    if (!kind) return [];
    const latest = [...(earlierObjects.get(vertex.name) ?? []), ...checks.objectsOf(vertex.name)];
    const objects = [...new Map(latest.map((object) => [object.address, object])).values()];
    const statuses = objects.map(({ status }) => status);
    const status = overallStatus(objects.length > 0 || wasEvaluated(vertex) ? statuses : ["unknown"]);
    return [
      {
        kind,
        configAddress: vertex.name,
        status,
        objects: objects.sort((a, b) => compareStrings(a.address, b.address)),
      },
    ];
  });
  return results.sort((a, b) => compareStrings(a.configAddress, b.configAddress));
}

function checkedKind(vertex: Vertex): CheckResult["kind"] | undefined {
  switch (vertex.kind) {
    case "check":
      return "check";
    case "output":
      return vertex.output.preconditions.length > 0 ? "output" : undefined;
    case "resource": {
      const { preconditions, postconditions } = vertex.block.resource;
      return preconditions.length + postconditions.length > 0 ? "resource" : undefined;
    }
    case "value":
      return vertex.named.kind === "variable" && vertex.named.declaration.validations.length > 0 ? "var" : undefined;
    default:
      return undefined;
  }
}
