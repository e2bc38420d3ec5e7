import { RefusalError } from "@planwalk/hcl/internal";
import { boolValue, Numbers, nullValue, numberValue, stringValue, type Value } from "@planwalk/values/internal";
import { fromBase64 } from "../encoding/bytes.ts";
import { formatTimestamp, timestampFrom } from "../time/timestamp.ts";

// Terraform reads YAML 1.1's booleans and dates, but YAML 1.2's numbers.

const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const NULL = /^(|~|null|Null|NULL)$/;
const INFINITY = /^[-+]?\.(inf|Inf|INF)$/;
const NOT_A_NUMBER = /^\.(nan|NaN|NAN)$/;
const NUMBER = /^([-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const DATE = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)?)?$/;
/** The first characters of everything that may be other than a string. */
const MAY_BE_TYPED = /^([-+.\dyYnNtTfFoO~]|$)/;

function keyword(source: string): Value | undefined {
  if (TRUE.test(source) || FALSE.test(source)) return boolValue(TRUE.test(source));
  if (INFINITY.test(source)) return numberValue(source.startsWith("-") ? -Infinity : Infinity);
  return NULL.test(source) ? nullValue() : undefined;
}

function date(source: string): Value | undefined {
  const [, year, month, day, separator = " ", hour, minute, second, fraction, zone] = DATE.exec(source) ?? [];
  // A zone belongs after a `T`, and only there.
  if (year === undefined || separator.startsWith(" ") !== (zone === undefined)) return undefined;
  const timestamp = timestampFrom([year, month, day, hour, minute, second, fraction, zone]);
  return timestamp && stringValue(formatTimestamp(timestamp));
}

function number(source: string): Value | undefined {
  const decimal = Numbers.parse(source);
  if (decimal !== undefined) return numberValue(decimal);
  if (Numbers.isPastLimit(source)) throw new RefusalError('a number in the YAML is past the limit "numberBits"');
  const [, sign, digits] = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+)$/i.exec(source) ?? [];
  if (digits === undefined) return undefined;
  const integer = sign === "-" ? -BigInt(digits) : BigInt(digits);
  return integer >= -(2n ** 63n) && integer < 2n ** 64n ? numberValue(Numbers.fromBigInt(integer, 64), 64) : undefined;
}

/** What the tag alone makes of text that does not look like anything else. */
function byTag(source: string, tag: string | undefined): Value | undefined {
  if (tag === undefined) return stringValue(source);
  if (tag === "int" || tag === "float") return number(source.replaceAll("_", ""));
  if (tag === "timestamp") return date(source);
  return tag === "null" ? nullValue() : undefined;
}

/**
 * The value of a scalar, or `undefined` if it has none. `tag` is the short name of a standard tag. The look of the
 * text outranks every tag but the two for strings.
 */
export function resolveScalar(source: string, isUnquoted: boolean, tag: string | undefined): Value | undefined {
  if (tag === "str") return stringValue(source);
  if (tag === "binary") return fromBase64(source) && stringValue(source);
  if (tag !== undefined && !["bool", "int", "float", "null", "timestamp"].includes(tag)) return undefined;
  if (!MAY_BE_TYPED.test(source)) return byTag(source, tag);
  if (!isUnquoted) return stringValue(source);
  if (tag === undefined && NOT_A_NUMBER.test(source)) return undefined;
  const word = keyword(source) ?? (source.startsWith(".") ? number(source) : undefined);
  if (word) return word;
  if (NUMBER.test(source) && !source.startsWith(".")) return number(source);
  return (tag === undefined ? date(source) : undefined) ?? byTag(source, tag);
}
