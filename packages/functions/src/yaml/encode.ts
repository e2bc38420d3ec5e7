import { bytesOfText, isMapping, isSequence, Numbers, type Value } from "@planwalk/values/internal";
import { fitsOneLine, quotedScalar, stringScalar } from "./strings.ts";

const LONGEST_SIMPLE_KEY = 128;

/** Block-style YAML for a wholly known value, byte for byte as Terraform writes it. */
export function encodeYaml(value: Value): string {
  if (isBlock(value)) return block(value, "", "");
  const isPlain = value.kind === "null" || value.kind === "bool" || value.kind === "number";
  return scalar(value, "", "  ") + (isPlain ? "...\n" : "");
}

function isBlock(value: Value): boolean {
  return isSequence(value) ? value.items.length > 0 : isMapping(value) && value.entries.size > 0;
}

// Below, `lead` is what stands before a value on its first line, `indent` starts its further lines, and each
// function returns whole lines.

function scalar(value: Value, lead: string, indent: string): string {
  if (value.kind === "string") return stringScalar(value.value, lead, indent);
  if (value.kind === "number") return `${lead}${Numbers.toText(value.value)}\n`;
  if (value.kind === "bool") return `${lead}${value.value}\n`;
  return `${lead}${isSequence(value) ? "[]" : isMapping(value) ? "{}" : "null"}\n`;
}

function node(value: Value, lead: string, indent: string): string {
  return isBlock(value) ? block(value, lead, indent) : scalar(value, lead, indent);
}

function block(value: Value, lead: string, indent: string): string {
  const leadAt = (position: number) => (position === 0 ? lead : indent);
  if (isSequence(value)) return value.items.map((item, at) => node(item, `${leadAt(at)}- `, `${indent}  `)).join("");
  const entries = isMapping(value) ? value.entries : [];
  return Array.from(entries, ([key, entry], at) => pair(key, entry, leadAt(at), indent)).join("");
}

function pair(key: string, value: Value, lead: string, indent: string): string {
  const inner = `${indent}  `;
  if (!fitsOneLine(key) || bytesOfText(key).length > LONGEST_SIMPLE_KEY) {
    return stringScalar(key, `${lead}? `, inner) + node(value, `${indent}: `, inner);
  }
  const head = `${lead}${quotedScalar(key)}:`;
  if (!isBlock(value)) return scalar(value, `${head} `, inner);
  // The dashes of a sequence stand in the column of its key.
  const nested = isSequence(value) ? indent : inner;
  return `${head}\n${block(value, nested, nested)}`;
}
