import { asDeclared, declaredPart, needsOwnType } from "../conversion/declared.ts";
import { stringifyJson } from "../json/stringify.ts";
import { typeToJson } from "../json/types.ts";
import type { Bound, Refinement, Value } from "../model/value.ts";
import { compare, isInteger } from "../numbers/arithmetic.ts";
import type { Num } from "../numbers/float.ts";
import { fromDouble, toBigInt, toDouble } from "../numbers/native.ts";
import { toText } from "../numbers/print.ts";
import { bytesOfText } from "../text/bytes.ts";
import { graphemes } from "../text/unicode.ts";
import type { Type } from "../types/type.ts";
import {
  ARRAY,
  BINARY,
  EXTENSION,
  FALSE,
  FIXED_EXTENSION_1,
  MAP,
  NIL,
  REFINED_UNKNOWN,
  REFINEMENT_KEY,
  TRUE,
} from "./format.ts";
import { Writer } from "./writer.ts";

/** Providers reject long refinements. */
const MOST_PREFIX_BYTES = 256;

/** The form that providers read. Unknowns keep their refinements; marks are ignored. */
export function valueToMsgpack(value: Value, type: Type): Uint8Array {
  const out = new Writer();
  write(out, asDeclared(value, type), type);
  return out.finish();
}

function write(out: Writer, value: Value, declared: Type | undefined): void {
  if (needsOwnType(value, declared)) {
    const description = bytesOfText(stringifyJson(typeToJson(value.type)));
    out.header(ARRAY, 2);
    out.header(BINARY, description.length);
    out.bytes(description);
    write(out, value, value.type);
    return;
  }
  switch (value.kind) {
    case "null":
      out.byte(NIL);
      break;
    case "unknown":
      writeUnknown(out, value.refinement);
      break;
    case "bool":
      out.byte(value.value ? TRUE : FALSE);
      break;
    case "string":
      out.string(value.value);
      break;
    case "number":
      writeNumber(out, value.value);
      break;
    case "list":
    case "set":
    case "tuple":
      out.header(ARRAY, value.items.length);
      for (const [index, item] of value.items.entries()) write(out, item, declaredPart(declared, index));
      break;
    case "map":
    case "object":
      out.header(MAP, value.entries.size);
      for (const [key, part] of value.entries) {
        out.string(key);
        write(out, part, declaredPart(declared, key));
      }
  }
}

/** A number that neither a 64-bit integer nor a double holds exactly travels as text. */
function writeNumber(out: Writer, n: Num): void {
  if (typeof n === "number") {
    if (Number.isFinite(n)) out.integer(n);
    else out.double(n);
  } else if (isInteger(n)) {
    const integer = toBigInt(n);
    if (BigInt.asIntN(64, integer) === integer) out.integer64(integer);
    else out.string(toText(n));
  } else if (compare(fromDouble(toDouble(n)), n) === 0) out.double(toDouble(n));
  else out.string(toText(n));
}

function shortened(prefix: string): string {
  if (bytesOfText(prefix).length <= MOST_PREFIX_BYTES) return prefix;
  let kept = "";
  for (const character of graphemes(prefix.slice(0, MOST_PREFIX_BYTES)).slice(0, -1)) {
    if (bytesOfText(kept + character).length >= MOST_PREFIX_BYTES) break;
    kept += character;
  }
  return kept;
}

function writeFact(out: Writer, fact: boolean | string | number | Bound): void {
  if (typeof fact === "boolean") out.byte(fact ? TRUE : FALSE);
  else if (typeof fact === "string") out.string(shortened(fact));
  else if (typeof fact === "number") out.integer(fact);
  else {
    out.header(ARRAY, 2);
    writeNumber(out, fact.value);
    writeFact(out, fact.inclusive);
  }
}

function writeUnknown(out: Writer, refinement: Refinement): void {
  const facts = { ...refinement, isNull: refinement.notNull ? false : undefined };
  const names = (Object.keys(REFINEMENT_KEY) as (keyof typeof REFINEMENT_KEY)[]).filter(
    (name) => facts[name] !== undefined,
  );
  if (names.length === 0) {
    for (const byte of [FIXED_EXTENSION_1, 0, 0]) out.byte(byte);
    return;
  }
  const body = new Writer();
  body.header(MAP, names.length);
  for (const name of names) {
    body.integer(REFINEMENT_KEY[name]);
    writeFact(body, facts[name] ?? false);
  }
  const bytes = body.finish();
  out.header(EXTENSION, bytes.length);
  out.byte(REFINED_UNKNOWN);
  out.bytes(bytes);
}
