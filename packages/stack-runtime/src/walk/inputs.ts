import type { Variable } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  error,
  failed,
  hasErrors,
  type OrFailed,
  type Outcome,
  ok,
  type Range,
} from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import {
  acceptVariable,
  evaluateAt,
  evaluateNamed,
  type GivenValue,
  type Scope,
  type Site,
  type Waiting,
} from "@planwalk/eval/internal";
import { describeType, isMapping, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import type { Call } from "../config/model.ts";
import { holdsProvider } from "../providers/reference.ts";

export interface Inputs extends Waiting {
  readonly values: InputValues;
}

/** The `inputs` of a component or an embedded stack, converted for its variables. */
export async function evaluateInputs(
  site: Site,
  call: Call & { readonly kind: "component" | "stack" },
  variables: ReadonlyMap<string, Variable>,
  embedded?: Scope,
): Promise<OrFailed<Inputs>> {
  if (!call.inputs) {
    const required = missingIn(variables, () => false);
    const detail = `This block has no "inputs", but these variables have no default: ${required}.`;
    return required
      ? site.reporter.fail(error("Inputs are absent", detail, call.range))
      : { values: new Map(), wait: site.wait };
  }
  const isEphemeral = [...variables.values()].some(({ ephemeral }) => ephemeral);
  const evaluated = await (embedded
    ? evaluateNamed(site, call.inputs, { scope: embedded, name: "inputs", isEphemeral })
    : evaluateAt(site, call.inputs));
  const values =
    evaluated && site.reporter.take(convertInputs(evaluated.value, variables, call.kind, call.inputs.range));
  return evaluated && values && { values, wait: evaluated.wait };
}

function missingIn(variables: ReadonlyMap<string, Variable>, isGiven: (name: string) => boolean): string {
  return [...variables].flatMap(([name, variable]) => (variable.default || isGiven(name) ? [] : name)).join(", ");
}

function convertInputs(
  given: Value,
  variables: ReadonlyMap<string, Variable>,
  receiver: "component" | "stack",
  range: Range,
): Outcome<InputValues> {
  const invalid = (detail: string) => error("Invalid inputs", detail, range);
  if (given.kind === "null" || !["object", "map", "dynamic"].includes(given.type.kind)) {
    const found = given.kind === "null" ? "null" : `of type ${describeType(given.type)}`;
    return failed([invalid(`They must be an object with an attribute for each variable, but are ${found}.`)]);
  }
  const attribute = (name: string) => (isMapping(given) ? given.entries.get(name) : unknownValue());
  const missing = missingIn(variables, (name) => attribute(name) !== undefined);
  const diagnostics: Diagnostic[] = missing
    ? [invalid(`These variables have no default, and no value: ${missing}.`)]
    : [];

  const values = new Map<string, GivenValue>();
  for (const [name, variable] of variables) {
    const value = attribute(name);
    // As for any optional attribute, null asks for the default.
    if (!value || (value.kind === "null" && variable.default)) continue;
    if (receiver === "component" && holdsProvider(value.type)) {
      diagnostics.push(invalid(`"${name}" holds a provider configuration. A module takes those in "providers".`));
      continue;
    }
    const accepted = acceptVariable(variable, withMarks(value, given.marks), range);
    diagnostics.push(...accepted.diagnostics);
    if (accepted.ok) values.set(name, { value: accepted.value, range });
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(values);
}
