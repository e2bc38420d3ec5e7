import { didYouMean } from "@planwalk/diagnostics/internal";

/** Throws a TypeError about `name` unless the value is fit. It never quotes a value, which may be a secret. */
export type Check = (value: unknown, name: string) => void;

/** One check for each field, so that an option cannot be added without one. */
export type Checks<Options> = { readonly [Name in keyof Options]-?: Check };

export function must(wanted: string, isFit: (value: unknown) => boolean): Check {
  return (value, name) => {
    if (!isFit(value)) throw new TypeError(`${name} must be ${wanted}.`);
  };
}

function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null;
}

/** A list, a map or a promise that was not awaited would read as an object that says nothing. */
const isRecord = (value: unknown) => isObject(value) && !(Symbol.iterator in value) && typeof value.then !== "function";

export const anything: Check = () => {};
export const text = must("a string", (value) => typeof value === "string");
export const flag = must("true or false", (value) => typeof value === "boolean");
export const callback = must("a function", (value) => typeof value === "function");
export const count = must("a whole number, at least 1", (value) => Number.isInteger(value) && Number(value) >= 1);
export const record = must("a plain object", isRecord);

export function optional(check: Check): Check {
  return (value, name) => value === undefined || check(value, name);
}

export function oneOf(...words: readonly string[]): Check {
  return (value, name) => {
    if (words.some((word) => word === value)) return;
    const given = typeof value === "string" ? `, not ${JSON.stringify(value)}` : "";
    throw new TypeError(`${name} must be one of ${words.map((word) => `"${word}"`).join(", ")}${given}.`);
  };
}

export function listOf(check: Check): Check {
  return (value, name) => {
    if (!Array.isArray(value)) throw new TypeError(`${name} must be an array.`);
    for (const [index, item] of value.entries()) check(item, `${name}[${index}]`);
  };
}

export function recordOf(check: Check): Check {
  return (value, name) => {
    record(value, name);
    for (const [key, item] of Object.entries(Object(value))) check(item, `${name}[${JSON.stringify(key)}]`);
  };
}

/** An object with at least these members, such as one of the caller's own class. */
export function having(members: Readonly<Record<string, Check>>): Check {
  return (value, name) => {
    record(value, name);
    for (const [key, check] of Object.entries(members)) check(Object(value)[key], `${name}.${key}`);
  };
}

/** An object whose fields may each be left out, and that has no others. */
export function options<Options>(checks: Checks<Options>): Check {
  const known = Object.keys(checks);
  const checkKnown = having(
    Object.fromEntries(Object.entries<Check>(checks).map(([k, check]) => [k, optional(check)])),
  );
  return optional((value, name) => {
    checkKnown(value, name);
    const stray = Object.keys(Object(value)).find((key) => !known.includes(key));
    if (stray === undefined) return;
    const hint = didYouMean(stray, known) || ` There are: ${known.join(", ")}.`;
    throw new TypeError(`${name} has no option "${stray}".${hint}`);
  });
}

/** The checks of each method's arguments, by name and in order. */
export type Signatures<Api> = {
  readonly [Name in keyof Api & string]: Api[Name] extends (...args: never[]) => unknown
    ? Signature
    : Signatures<Api[Name]>;
};

type Signature = readonly (readonly [name: string, check: Check])[];

export function checkArguments(call: string, signature: Signature, args: readonly unknown[]): void {
  for (const [index, [name, check]] of signature.entries()) check(args[index], `${call}(): ${name}`);
  // Options that went nowhere, such as a `dryRun`, would be obeyed by no one.
  if (args.slice(signature.length).some((extra) => extra !== undefined))
    throw new TypeError(`${call}() takes ${signature.map(([name]) => name).join(" and ") || "no argument"}, no more.`);
}

/** The same methods, which now reject wrong arguments before they do anything. */
export function withCheckedArguments<Api extends object>(api: Api, signatures: Signatures<Api>, prefix = ""): Api {
  const members = Object.entries<Signature | object>(signatures).map(([name, signature]) => {
    const member = Reflect.get(api, name);
    if (typeof member !== "function")
      return [name, withCheckedArguments<object>(Object(member), signature, `${prefix}${name}.`)];
    const checked = async (...args: unknown[]) => {
      checkArguments(prefix + name, signature as Signature, args);
      return member(...args);
    };
    return [name, checked];
  });
  return { ...api, ...Object.fromEntries(members) };
}
