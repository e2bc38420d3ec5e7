import type { Diagnostic, Range } from "@planwalk/diagnostics";
import {
  hasSecretMark,
  type Marks,
  NO_MARKS,
  objectMaker,
  objectValue,
  stringType,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { Expression, JsonObject, ObjectLiteral } from "../tree.ts";
import { type Computation, compile, computeAll } from "./evaluate.ts";
import { convertOrReport, fail, failedSince } from "./problems.ts";
import { measured } from "./size.ts";

/** The text of an object's key, unless it is unknown or in error. */
export function keyText(key: Value, range: Range, diagnostics: Diagnostic[]): string | undefined {
  if (key.kind === "string") return key.value;
  if (key.kind === "null") {
    fail(diagnostics, "Unusable key", "A key cannot be null.", range);
    return undefined;
  }
  const text = convertOrReport(key, stringType, diagnostics, "Unusable key", range);
  return text?.kind === "string" ? text.value : undefined;
}

export function describeKey(text: string, marks: Marks): string {
  return hasSecretMark(marks) ? "The same key" : `The key ${JSON.stringify(text)}`;
}

/** Of two equal keys the later one wins, but JSON may not repeat one. */
export function compileObject(object: ObjectLiteral | JsonObject): Computation {
  const { range } = object;
  const names = object.pairs.map(({ key }) => bareName(key));
  if (!names.every((name) => name !== undefined)) return compileComputedKeys(object);
  const make = objectMaker(names);
  const values = object.pairs.map(({ value }) => compile(value));
  return (scope, diagnostics) => measured(make(computeAll(values, scope, diagnostics)), scope, range, diagnostics);
}

function bareName(key: Expression): string | undefined {
  return key.kind === "object-key" && key.written.steps.length === 0 ? key.written.root : undefined;
}

function compileComputedKeys(object: ObjectLiteral | JsonObject): Computation {
  const allowsRepeats = object.kind === "object";
  const pairs = object.pairs.map((pair) => ({ pair, keyIn: compile(pair.key), valueIn: compile(pair.value) }));
  return (scope, diagnostics) => {
    const entries = new Map<string, Value>();
    let marks = NO_MARKS;
    let isKnown = true;
    for (let index = 0; index < pairs.length; index++) {
      const { pair, keyIn, valueIn } = pairs[index] as (typeof pairs)[number];
      const start = diagnostics.length;
      const key = keyIn(scope, diagnostics);
      // Terraform shows a null key at its value.
      const { range } = key.kind === "null" ? pair.value : pair.key;
      const name = failedSince(diagnostics, start) ? undefined : keyText(key, range, diagnostics);
      const value = valueIn(scope, diagnostics);
      marks = unionMarks(marks, key.marks);
      if (name === undefined) isKnown = false;
      else if (allowsRepeats || !entries.has(name)) entries.set(name, value);
      else fail(diagnostics, "Key produced twice", `${describeKey(name, key.marks)} is given twice.`, pair.key.range);
    }
    return isKnown
      ? measured(withMarks(objectValue(entries), marks), scope, object.range, diagnostics)
      : unknownValue();
  };
}
