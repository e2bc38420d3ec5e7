import type { Diagnostic, Range } from "@planwalk/diagnostics";
import {
  type Marks,
  NO_MARKS,
  objectMaker,
  objectValue,
  stringType,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import type { Expression, JsonObject, ObjectLiteral } from "../tree.ts";
import { compute, computeAll } from "./evaluate.ts";
import { convertOrReport, fail, failedSince, isSecret } from "./problems.ts";
import type { Scope } from "./scope.ts";

/** The text of an object's key, unless it is unknown or in error. */
export function keyText(key: Value, range: Range, diagnostics: Diagnostic[]): string | undefined {
  if (key.kind === "string") return key.value;
  if (key.kind === "null") {
    fail(diagnostics, "Invalid object key", "A key cannot be null.", range);
    return undefined;
  }
  const text = convertOrReport(key, stringType, diagnostics, "Invalid object key", range);
  return text?.kind === "string" ? text.value : undefined;
}

export function describeKey(text: string, marks: Marks): string {
  return isSecret(marks) ? "The same key" : `The key ${JSON.stringify(text)}`;
}

function buildObject(
  { pairs }: ObjectLiteral | JsonObject,
  scope: Scope,
  diagnostics: Diagnostic[],
  allowsRepeats: boolean,
): Value {
  const entries = new Map<string, Value>();
  let marks = NO_MARKS;
  let isKnown = true;
  for (const pair of pairs) {
    const start = diagnostics.length;
    const key = compute(pair.key, scope, diagnostics);
    // Terraform shows a null key at its value.
    const { range } = key.kind === "null" ? pair.value : pair.key;
    const name = failedSince(diagnostics, start) ? undefined : keyText(key, range, diagnostics);
    const value = compute(pair.value, scope, diagnostics);
    marks = unionMarks(marks, key.marks);
    if (name === undefined) isKnown = false;
    else if (allowsRepeats || !entries.has(name)) entries.set(name, value);
    else fail(diagnostics, "Duplicate object key", `${describeKey(name, key.marks)} is given twice.`, pair.key.range);
  }
  return isKnown ? withMarks(objectValue(entries), marks) : unknownValue();
}

/** Of two equal keys, the later one wins. */
export function evaluateObject(object: ObjectLiteral, scope: Scope, diagnostics: Diagnostic[]): Value {
  const fixed = fixedShapeOf(object);
  return fixed
    ? fixed.make(computeAll(fixed.values, scope, diagnostics))
    : buildObject(object, scope, diagnostics, true);
}

interface FixedShape {
  readonly values: readonly Expression[];
  readonly make: (values: readonly Value[]) => Value;
}

const fixedShapes = new WeakMap<ObjectLiteral, FixedShape | null>();

/** Where every key is a bare name, the keys are put in order once, not at each evaluation. */
function fixedShapeOf(object: ObjectLiteral): FixedShape | null {
  let shape = fixedShapes.get(object);
  if (shape === undefined) {
    const { pairs } = object;
    const names = pairs.flatMap(({ key }) =>
      key.kind === "object-key" && key.written.steps.length === 0 ? key.written.root : [],
    );
    shape =
      names.length === pairs.length ? { values: pairs.map(({ value }) => value), make: objectMaker(names) } : null;
    fixedShapes.set(object, shape);
  }
  return shape;
}

export function evaluateJsonObject(object: JsonObject, scope: Scope, diagnostics: Diagnostic[]): Value {
  return buildObject(object, scope, diagnostics, false);
}
