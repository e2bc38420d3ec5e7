import { type Diagnostic, hasErrors, type Range } from "@planwalk/diagnostics";
import { applyPath, type Expression, type Reference, referencesIn, staticPath } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";
import {
  containsMark,
  formatPath,
  hasMark,
  identical,
  isMapping,
  isSequence,
  Numbers,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";
import { withCopiesMarked, withoutCopies } from "./copies.ts";
import { Resolver } from "./resolver.ts";

const MOST_VALUES = 6;
const MOST_CHARACTERS = 60;

/** Adds to each error what the references of its expression stand for, those at the very place first. */
export function withValues(
  diagnostics: readonly Diagnostic[],
  site: Site,
  source: Expression | PreparedBody,
): readonly Diagnostic[] {
  if (site.scope.kind === "template" || !hasErrors(diagnostics)) return diagnostics;
  const expressions = "kind" in source ? [source] : source.expressionsAt([]).map(({ expression }) => expression);
  return diagnostics.map((diagnostic) => {
    const { range, severity } = diagnostic;
    const expression = range && severity === "error" ? expressions.find((one) => holds(one.range, range)) : undefined;
    const values = expression ? valuesIn(site, site.scope.uses(source), expression, range) : [];
    return withoutCopies(site, values.length > 0 ? { ...diagnostic, values } : diagnostic);
  });
}

export function valuesIn(
  site: Site,
  uses: Uses,
  expression: Expression,
  place = expression.range,
): NonNullable<Diagnostic["values"]> {
  const isNear = ({ range }: Reference) => Number(holds(place, range) || holds(range, place));
  const references = referencesIn(expression)
    .filter((reference) => uses.referentOf(reference))
    .toSorted((a, b) => isNear(b) - isNear(a));
  const values = new Map<string, string>();
  for (const reference of references) {
    const found = values.size < MOST_VALUES ? longestValue(site, uses, reference) : undefined;
    if (found) values.set(found.traversal, describe(withCopiesMarked(site, found.value)));
  }
  return Array.from(values, ([traversal, statement]) => ({ traversal, statement }));
}

const holds = (outer: Range, inner: Range) =>
  outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;

/** If a step of the reference is what fails, the value before that step tells why. */
function longestValue(site: Site, uses: Uses, reference: Reference): { traversal: string; value: Value } | undefined {
  const referent = uses.referentOf(reference);
  const resolver = new Resolver(site, uses);
  const { steps, range } = reference;
  for (
    let length = steps.length;
    length >= (referent?.kind === "named" ? referent.length : Math.min(1, steps.length));
    length--
  ) {
    const path = staticPath(steps.slice(0, length));
    if (!path) continue;
    const start = resolver.resolve(reference, path);
    const { value, diagnostics } = applyPath(start.value, path.slice(start.consumed), range);
    if (hasErrors(diagnostics)) continue;
    // Beside its original, even a copy that is too short to be known by its text can be told.
    const isCopy = referent?.kind === "named" && holdsAsSecret(start.value, value, false);
    return { traversal: reference.root + formatPath(path), value: isCopy ? withMarks(value, ["sensitive"]) : value };
  }
  return undefined;
}

function holdsAsSecret(holder: Value, value: Value, isInsideSecret: boolean): boolean {
  if (!isInsideSecret && !containsMark(holder, "sensitive")) return false;
  const parts = isSequence(holder) ? holder.items : isMapping(holder) ? [...holder.entries.values()] : undefined;
  if (!parts) return (holder.kind === "string" || holder.kind === "number") && identical(holder, value);
  return parts.some((part) => holdsAsSecret(part, value, isInsideSecret || hasMark(holder, "sensitive")));
}

function describe(value: Value): string {
  if (hasMark(value, "sensitive")) return "is sensitive";
  if (hasMark(value, "ephemeral")) return "is ephemeral";
  if (value.kind === "unknown") return "is known after apply";
  if (value.kind === "null") return "is null";
  if (value.kind === "number") return `is ${clipped(Numbers.toText(value.value))}`;
  if (value.kind === "bool") return `is ${value.value}`;
  if (value.kind === "string") return `is ${JSON.stringify(clipped(value.value))}`;
  const [count, noun] = isSequence(value)
    ? [value.items.length, "element"]
    : [value.entries.size, value.kind === "map" ? "key" : "attribute"];
  return `is ${value.kind === "object" ? "an" : "a"} ${value.kind} with ${count} ${noun}${count === 1 ? "" : "s"}`;
}

function clipped(text: string): string {
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text;
}
