import {
  ExactNumber,
  fromPlain,
  hasSecretMark,
  isMapping,
  isSequence,
  Numbers,
  objectValue,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import { fingerprintOf } from "./fingerprint.ts";

const INSPECT = Symbol.for("nodejs.util.inspect.custom");

/** Prints as its label wherever it is turned into text. */
abstract class Opaque {
  abstract toString(): string;

  toJSON(): string {
    return this.toString();
  }

  [INSPECT](): string {
    return this.toString();
  }
}

class Unknown extends Opaque {
  // Makes the type nominal, and keeps a test's deep comparison from taking `{}` for it.
  readonly isUnknown = true;

  override toString(): string {
    return "(unknown)";
  }
}

/** A sensitive or ephemeral value. It shows in no log, message or JSON. */
export class Sensitive<T = Plain> extends Opaque {
  readonly #value: T;

  /** What a deep comparison goes by. It is a serial number, so one that is printed helps no guess. */
  static readonly #FINGERPRINT = {
    enumerable: true,
    get(this: Sensitive<unknown>) {
      return fingerprintOf(this.#value);
    },
  };

  constructor(value: T) {
    super();
    this.#value = value;
    Object.defineProperty(this, "fingerprint", Sensitive.#FINGERPRINT);
  }

  reveal(): T {
    return this.#value;
  }

  override toString(): string {
    return "(sensitive)";
  }
}

/** A map or an object as callers get it. */
export interface PlainObject {
  readonly [name: string]: Plain | undefined;
}

/**
 * A value as callers get it. Each kind is also a `PlainObject` to the compiler, so that `config.tags?.Owner` needs no
 * cast: on anything but an object it is `undefined`.
 */
export type Plain =
  | null
  | PlainObject
  | (PlainObject & (string | number | boolean | ExactNumber | Unknown | Sensitive | readonly Plain[]));

/** Stands for a value that is not known yet. Compare with `===`. */
export const UNKNOWN = Object.freeze(new Unknown()) as Unknown & PlainObject;

/** Whether a value is not `UNKNOWN`. A list or an object that is known may still have unknown parts. */
export function isKnown<T>(value: T): value is Exclude<T, Unknown> {
  return value !== UNKNOWN;
}

export function plainOf(value: Value): Plain {
  if (value.kind === "unknown") return UNKNOWN;
  const isSecret = value.kind !== "null" && hasSecretMark(value.marks);
  return (isSecret ? new Sensitive(plainOf(withoutMarksDeep(value))) : contentOf(value)) as Plain;
}

function contentOf(value: Value): unknown {
  if (isSequence(value)) return value.items.map(plainOf);
  if (isMapping(value)) return plainObjectOf(value.entries);
  if (value.kind !== "number") return value.kind === "string" || value.kind === "bool" ? value.value : null;
  const double = Numbers.toDouble(value.value);
  if (Number.isSafeInteger(value.value)) return double;
  const text = Numbers.toText(value.value);
  const back = fromPlain(double);
  return back.kind === "number" && Numbers.toText(back.value) === text ? double : new ExactNumber(text);
}

export function plainObjectOf(entries: Iterable<readonly [string, Value]>): PlainObject {
  return Object.fromEntries(Array.from(entries, ([name, value]) => [name, plainOf(value)]));
}

/** The attributes of a resource's object. A mark on the whole moves to each, so that their names can be read. */
export function attributesOf(object: Value): PlainObject {
  if (!isMapping(object)) return UNKNOWN;
  return plainObjectOf(Array.from(object.entries, ([name, value]) => [name, withMarks(value, object.marks)]));
}

/** Takes back all that `plainOf` gives, and a `bigint` or a `Map` too. Anything else throws. */
export function valueFrom(plain: unknown): Value {
  if (plain === UNKNOWN) return unknownValue();
  if (plain instanceof Sensitive) return withMarks(valueFrom(plain.reveal()), ["sensitive"]);
  if (Array.isArray(plain)) return tupleValue(Array.from(plain, valueFrom));
  const entries = plain instanceof Map ? [...plain] : isRecord(plain) ? Object.entries(plain) : undefined;
  return entries ? objectValue(entries.map(([name, part]) => [String(name), valueFrom(part)])) : fromPlain(plain);
}

function isRecord(plain: unknown): plain is object {
  if (typeof plain !== "object" || plain === null) return false;
  const prototype = Object.getPrototypeOf(plain);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
