import { ExactNumber, fromPlain, stringType } from "@planwalk/values/internal";
import { formatSource } from "../format/format.ts";
import { literal } from "./literal.ts";

/** A plain value as an expression, laid out as `fmt` would. Text stays text: it starts no template. */
export function toHcl(plain: unknown): string {
  if (plain === undefined) throw new TypeError("toHcl(): value is undefined. Give null for no value.");
  if (!isData(plain)) throw new TypeError("toHcl(): value must be plain data that is known, finite and not sensitive.");
  const value = fromPlain(plain);
  const prefix = "value = ";
  const formatted = formatSource({ name: "value", text: `${prefix}${literal(value, stringType)}\n` });
  if (!formatted.ok) throw new TypeError(`toHcl(): value cannot be written. ${formatted.diagnostics[0]?.detail}`);
  return formatted.value.slice(prefix.length, -1);
}

/** An instance of a class, such as the one that stands for an unknown, would be written as an object of its fields. */
function isData(plain: unknown): boolean {
  if (typeof plain === "number") return Number.isFinite(plain);
  if (typeof plain !== "object") return typeof plain !== "function" && typeof plain !== "symbol";
  if (plain === null || plain instanceof ExactNumber) return true;
  if (Array.isArray(plain) || plain instanceof Map) return [...plain.values()].every(isData);
  const prototype = Object.getPrototypeOf(plain);
  return (prototype === null || Object.getPrototypeOf(prototype) === null) && Object.values(plain).every(isData);
}
