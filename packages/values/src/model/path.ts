import { identical } from "../compare/identical.ts";
import { toText } from "../numbers/print.ts";
import { containsMark } from "./marking.ts";
import { integerValue, stringValue } from "./primitives.ts";
import { isMapping, type Value } from "./value.ts";

/** A set's member is its own key. */
export type PathStep =
  { readonly kind: "attribute"; readonly name: string } | { readonly kind: "index"; readonly key: Value };
/** The way from a value to a part of it. */
export type Path = readonly PathStep[];

/** What is wrong with a value, and where in it. The message is a lower-case clause, and never quotes the value. */
export interface Problem {
  readonly message: string;
  readonly path: Path;
  /** The value is sound, and only too large for Planwalk. */
  readonly isPastLimit?: boolean;
}

export function attributeStep(name: string): PathStep {
  return { kind: "attribute", name };
}

export function indexStep(key: string | number): PathStep {
  return { kind: "index", key: typeof key === "string" ? stringValue(key) : integerValue(key) };
}

function formatKey(key: Value): string {
  if (containsMark(key, "sensitive")) return "(sensitive value)";
  if (containsMark(key, "ephemeral")) return "(ephemeral value)";
  if (key.kind === "string") return JSON.stringify(key.value);
  return key.kind === "number" ? toText(key.value) : "...";
}

/** `.a["k"][0]` */
export function formatPath(path: Path): string {
  return path.map((step) => (step.kind === "attribute" ? `.${step.name}` : `[${formatKey(step.key)}]`)).join("");
}

/** A problem in words, with the path to where it is. */
export function describeProblem({ message, path }: Problem): string {
  return path.length === 0 ? message : `at ${formatPath(path)}, ${message}`;
}

function stepsEqual(a: PathStep, b: PathStep | undefined): boolean {
  return a.kind === "attribute"
    ? b?.kind === "attribute" && a.name === b.name
    : b?.kind === "index" && identical(a.key, b.key);
}

export function pathsEqual(a: Path, b: Path): boolean {
  return a.length === b.length && a.every((step, index) => stepsEqual(step, b[index]));
}

/** The name or position that a step selects. `.a` and `["a"]` select the same. */
export function stepKey(step: PathStep): string | number | undefined {
  if (step.kind === "attribute") return step.name;
  const { key } = step;
  return key.kind === "string" || (key.kind === "number" && typeof key.value === "number")
    ? (key.value as string | number)
    : undefined;
}

function partAt(value: Value, step: PathStep): Value | undefined {
  if (value.kind === "set")
    return step.kind === "index" ? value.items.find((item) => identical(item, step.key)) : undefined;
  const key = stepKey(step);
  if (isMapping(value)) return typeof key === "string" ? value.entries.get(key) : undefined;
  return (value.kind === "list" || value.kind === "tuple") && typeof key === "number" ? value.items[key] : undefined;
}

/** The part at `path`, with only its own marks. Nothing lies inside a null or an unknown. */
export function valueAt(value: Value, path: Path): Value | undefined {
  let part: Value | undefined = value;
  for (const step of path) part = part && partAt(part, step);
  return part;
}
