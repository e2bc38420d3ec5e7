import { parseInstanceAddress, targetContains } from "@planwalk/addrs/internal";
import { type Condition, type Config, moduleAt } from "@planwalk/configs/internal";
import { type Diagnostic, error, textOf } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import { type Checkable, checkableOf } from "../files/check.ts";
import type { RunBlock } from "../files/model.ts";

/** The diagnostics of a plan or an apply, as a test sees them. */
export interface Sorted {
  readonly expected: readonly Diagnostic[];
  /** A check that only warns elsewhere is an error here. */
  readonly unexpected: readonly Diagnostic[];
  readonly missing: readonly Diagnostic[];
}

const CHECK_CODES = ["assertion-failed", "assertion-not-checked-yet"];

/** The `check` block of the data source that a diagnostic is about. */
function checkAround({ address }: Diagnostic, config: Config): string | undefined {
  const instance = address === undefined ? undefined : parseInstanceAddress(address);
  if (!instance?.ok) return undefined;
  return moduleAt(config, instance.value.module.path)?.module.resources.get(instance.value.resource.text)?.check;
}

export function isOfCheck(diagnostic: Diagnostic, config: Config): boolean {
  return CHECK_CODES.includes(diagnostic.code ?? "") || checkAround(diagnostic, config) !== undefined;
}

export function sortOut(
  diagnostics: readonly Diagnostic[],
  run: RunBlock,
  config: Config,
  inputs: InputValues,
): Sorted {
  const expected = new Set<Diagnostic>();
  const missing = run.expectedFailures.flatMap((reference) => {
    const checkable = checkableOf(reference);
    const found = diagnostics.filter((one) => checkable && isFailureOf(checkable, one, config, inputs));
    for (const one of found) expected.add(one);
    const detail = `${textOf(reference.range)} was expected to fail, but none of its conditions did.`;
    return found.length > 0 ? [] : error("An expected failure did not come", detail, reference.range);
  });
  const unexpected = diagnostics.filter((one) => !expected.has(one));
  return {
    expected: [...expected],
    unexpected: unexpected.map((one) => (isOfCheck(one, config) ? { ...one, severity: "error" } : one)),
    missing,
  };
}

function isFailureOf(checkable: Checkable, diagnostic: Diagnostic, config: Config, inputs: InputValues): boolean {
  const { code = "", range, address } = diagnostic;
  const { variables, outputs, checks } = config.root.module;
  const isAt = (conditions: readonly Condition[] = []) => conditions.some(({ condition }) => condition.range === range);
  if (address?.startsWith("module.")) return false;
  switch (checkable.kind) {
    case "var":
      return (
        code === "validation-failed" &&
        range === (inputs.get(checkable.name)?.range ?? variables.get(checkable.name)?.range)
      );
    case "output":
      return code === "condition-of-an-output-failed" && isAt(outputs.get(checkable.name)?.preconditions);
    case "check":
      return (
        (CHECK_CODES.includes(code) && isAt(checks.get(checkable.name)?.assertions)) ||
        checkAround(diagnostic, config) === checkable.name
      );
    case "resource": {
      const instance = code === "condition-of-a-resource-failed" ? parseInstanceAddress(address ?? "") : undefined;
      return instance?.ok === true && targetContains(checkable.target, instance.value);
    }
  }
}
