import type { Diagnostic, Range } from "@planwalk/diagnostics";
import {
  compareStrings,
  type Marks,
  NO_MARKS,
  objectValue,
  stringType,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import type { Expression, JsonObject, ObjectLiteral } from "../tree.ts";
import { compute } from "./evaluate.ts";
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
  const named = namedPairsOf(object);
  if (!named) return buildObject(object, scope, diagnostics, true);
  const entries = new Map<string, Value>();
  for (const { name, value } of named) entries.set(name, compute(value, scope, diagnostics));
  return objectValue(entries);
}

type NamedPairs = readonly { readonly name: string; readonly value: Expression }[];

const namedPairs = new WeakMap<ObjectLiteral, NamedPairs | null>();

/** Where every key is a bare name, the pairs are put in key order once, not at each evaluation. */
function namedPairsOf(object: ObjectLiteral): NamedPairs | null {
  let named = namedPairs.get(object);
  if (named === undefined) {
    const bare = object.pairs.flatMap(({ key, value }) =>
      key.kind === "object-key" && key.written.steps.length === 0
        ? [{ name: key.written.root.normalize(), value }]
        : [],
    );
    named = bare.length === object.pairs.length ? bare.sort((a, b) => compareStrings(a.name, b.name)) : null;
    namedPairs.set(object, named);
  }
  return named;
}

export function evaluateJsonObject(object: JsonObject, scope: Scope, diagnostics: Diagnostic[]): Value {
  return buildObject(object, scope, diagnostics, false);
}
