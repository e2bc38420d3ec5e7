import { ANY_KEY } from "@planwalk/addrs";
import { hasErrors } from "@planwalk/diagnostics";
import { type Expression, evaluate, type Scope as HclScope, type Reference } from "@planwalk/hcl/internal";
import { boolType, convert, hasSecretMark, Numbers, unknownValue, type Value } from "@planwalk/values/internal";
import type { Named, Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";
import { type Key, type Origin, type Want, WHOLE } from "./origin.ts";

/** Says where a name's value comes from. `want` starts after the name. */
export type Follow = (site: Site, named: Named, want: Want, reference: Reference) => readonly Origin[];

/** The place of an expression that is being traced, with the loop variables that it can see. */
export interface Frame {
  readonly site: Site;
  readonly uses: Uses;
  /** Absent if something that the source names has failed. */
  scope(): HclScope | undefined;
  readonly variables: ReadonlyMap<string, (want: Want) => readonly Origin[]>;
  trace(frame: Frame, expression: Expression, want: Want): readonly Origin[];
}

/** Nothing if it fails. A secret is unknown here, since which branch or element it picks would give it away. */
export function valueIn(frame: Frame, expression: Expression): Value | undefined {
  if (expression.kind === "literal") return expression.value;
  const scope = frame.scope();
  const evaluation = scope && evaluate(expression, scope);
  if (!evaluation) return unknownValue();
  if (hasErrors(evaluation.diagnostics)) return undefined;
  const { value } = evaluation;
  return hasSecretMark(value.marks) ? unknownValue() : value;
}

/** Nothing if the condition is not known. Text, as a variable without a type has it, counts. */
export function holdsIn(frame: Frame, condition: Expression): boolean | undefined {
  const value = valueIn(frame, condition);
  const converted = value && convert(value, boolType);
  return converted?.ok && converted.value.kind === "bool" ? converted.value.value : undefined;
}

export function keyIn(frame: Frame, expression: Expression): Key {
  if (expression.kind === "object-key") return expression.written.root;
  const value = valueIn(frame, expression);
  if (value?.kind === "string") return value.value;
  return value?.kind === "number" ? Numbers.toDouble(value.value) : ANY_KEY;
}

export function wholly(frame: Frame, expressions: readonly (Expression | undefined)[]): Origin[] {
  return expressions.flatMap((expression) => (expression ? frame.trace(frame, expression, WHOLE) : []));
}

/** Whether a key that is asked for picks this element. Keys convert between text and number. */
export function picks(wanted: Key | undefined, key: Key): boolean {
  return wanted === undefined || wanted === ANY_KEY || key === ANY_KEY || String(wanted) === String(key);
}

export function isOneKey(key: Key | undefined): key is string | number {
  return key !== undefined && key !== ANY_KEY;
}
