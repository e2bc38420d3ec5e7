import { partsOf, type StringValue, type Value } from "../model/value.ts";
import { compare } from "../numbers/arithmetic.ts";
import { toTenDigits } from "../numbers/print.ts";
import { compareStrings, sortStrings } from "../text/order.ts";
import { quote } from "../text/quote.ts";
import { hashOf, identical } from "./identical.ts";

/**
 * Terraform orders compound members by this spelling of them, and hashes it. The order shows in every list that is made from a
 * set, so each character counts: `[10]` comes before `[9]`.
 */
export function spelling(value: Value): string {
  let text = "";
  switch (value.kind) {
    case "unknown":
      return "?";
    case "null":
      return "~";
    case "bool":
      return value.value ? "T" : "F";
    case "number":
      return toTenDigits(value.value);
    case "string":
      return quote(value.value);
    case "map":
      for (const [key, part] of value.entries) text += `${quote(key)}:${spelling(part)};`;
      return `{${text}}`;
    case "object":
      for (const part of value.entries.values()) text += `${spelling(part)};`;
      return `<${text}>`;
    case "list":
    case "set":
    case "tuple":
      for (const item of value.items) text += `${spelling(item)};`;
      return value.kind === "tuple" ? `<${text}>` : `[${text}]`;
  }
}

function comparePrimitives(a: Value, b: Value): number {
  if (a.kind === "string" && b.kind === "string") return compareStrings(a.value, b.value);
  if (a.kind === "number" && b.kind === "number") return compare(a.value, b.value);
  return a.kind === "bool" && b.kind === "bool" ? Number(a.value) - Number(b.value) : 0;
}

function sortedKnown(members: Value[]): Value[] {
  const kind = members[0]?.kind;
  if (kind === "string" || kind === "number" || kind === "bool") return members.sort(comparePrimitives);
  // Long numbers can share a spelling; their order must not depend on how the set was written.
  return members
    .map((member) => ({ member, text: spelling(member) }))
    .sort((a, b) => compareStrings(a.text, b.text) || compareParts(a.member, b.member))
    .map(({ member }) => member);
}

function compareParts(a: Value, b: Value): number {
  const others = partsOf(b);
  for (const [index, part] of partsOf(a).entries()) {
    const order = compareParts(part, others[index] ?? part);
    if (order !== 0) return order;
  }
  return comparePrimitives(a, b);
}

function distinctStrings(items: readonly StringValue[]): Value[] {
  const byText = new Map<string, Value>();
  items.forEach((item) => void byText.set(item.value, item));
  return sortStrings([...byText.keys()]).map((text) => byText.get(text) as Value);
}

/** Known members in order, then unknown ones, then null. One that holds an unknown is never taken for a repeat. */
export function distinctInSetOrder(items: readonly Value[]): readonly Value[] {
  if (items.length < 2) return items;
  if (items.every((item) => item.kind === "string")) return distinctStrings(items);
  const seen = new Map<number, Value[]>();
  const known: Value[] = [];
  const unknown: Value[] = [];
  let absent: Value | undefined;
  for (const item of items) {
    if (item.kind === "null") absent = item;
    else if (item.kind === "unknown") unknown.push(item);
    else if (!item.isWhollyKnown) known.push(item);
    else {
      const hash = hashOf(item);
      const alike = seen.get(hash);
      if (alike?.some((other) => identical(other, item))) continue;
      if (alike) alike.push(item);
      else seen.set(hash, [item]);
      known.push(item);
    }
  }
  return sortedKnown(known).concat(unknown, absent ?? []);
}
