import { fromDouble } from "../numbers/native.ts";
import { toText } from "../numbers/print.ts";
import { compareStrings } from "../text/order.ts";
import { ExactNumber, isJsonArray, type Json, type JsonObject } from "./json.ts";

export interface StringifyOptions {
  /** Spaces, or the text, for each level. */
  readonly indent?: number | string;
  /** Writes `<`, `>` and `&` as escapes, as `jsonencode` and state files do. */
  readonly escapeHtml?: boolean;
}

const LINE_SEPARATORS = /[\u2028\u2029]/g;
const HTML_AND_LINE_SEPARATORS = /[<>&\u2028\u2029]/g;
const INTEGER_KEY = /^\d+$/;
const DIGIT_NINE = 0x39;

/**
 * Keys keep their order, and numbers have no exponent. JavaScript moves keys that look like integers to the front,
 * so an object that has one is written in code point order, which is the order of every map and object value.
 */
export function stringifyJson(json: Json, options: StringifyOptions = {}): string {
  return stringifyWithEnd(json, options, "");
}

/** Adding to a long text afterwards would copy it once more. */
export function stringifyWithEnd(
  json: Json,
  { indent = "", escapeHtml = false }: StringifyOptions,
  end: string,
): string {
  const step = typeof indent === "number" ? " ".repeat(indent) : indent;
  const text = suitsNativeWriter(json) ? JSON.stringify(json, undefined, step) : write(json, step, step && "\n");
  return (text + end).replace(escapeHtml ? HTML_AND_LINE_SEPARATORS : LINE_SEPARATORS, escaped);
}

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function printsPlainly(n: number): boolean {
  return Object.is(n, 0) || (Math.abs(n) >= 1e-6 && Math.abs(n) < 1e21);
}

function wasReordered(firstKey: string | undefined, count: number): boolean {
  return count > 1 && firstKey !== undefined && firstKey.charCodeAt(0) <= DIGIT_NINE && INTEGER_KEY.test(firstKey);
}

function suitsNativeWriter(json: Json | undefined): boolean {
  if (typeof json === "number") return printsPlainly(json);
  if (typeof json !== "object" || json === null) return true;
  if (isJsonArray(json)) return json.every(suitsNativeWriter);
  if (json instanceof ExactNumber) return false;
  let first: string | undefined;
  let count = 0;
  for (const key in json) {
    const member = json[key];
    if (typeof member !== "string" && !suitsNativeWriter(member)) return false;
    first ??= key;
    count++;
  }
  return !wasReordered(first, count);
}

function write(json: Json, step: string, lineStart: string): string {
  if (typeof json === "number" && Number.isFinite(json) && !printsPlainly(json)) return toText(fromDouble(json));
  if (typeof json !== "object" || json === null) return JSON.stringify(json);
  if (json instanceof ExactNumber) return json.text;
  const inner = lineStart + step;
  const parts = isJsonArray(json) ? json.map((item) => write(item, step, inner)) : writeMembers(json, step, inner);
  const body = parts.length === 0 ? "" : inner + parts.join(`,${inner}`) + lineStart;
  return isJsonArray(json) ? `[${body}]` : `{${body}}`;
}

export function keysInOrder(object: JsonObject): string[] {
  const keys = Object.keys(object);
  return wasReordered(keys[0], keys.length) ? keys.sort(compareStrings) : keys;
}

function writeMembers(object: JsonObject, step: string, lineStart: string): string[] {
  return keysInOrder(object).flatMap((key) => {
    const member = object[key];
    return member === undefined ? [] : `${JSON.stringify(key)}:${step && " "}${write(member, step, lineStart)}`;
  });
}
