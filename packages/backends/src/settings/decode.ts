import {
  type Diagnostic,
  didYouMean,
  error,
  failed,
  type Outcome,
  ok,
  type Range,
} from "@planwalk/diagnostics/internal";
import {
  containsInfinity,
  convert,
  describeType,
  isMapping,
  nullValue,
  objectValue,
  stringValue,
  toPlain,
  type Value,
  withoutMarksDeep,
  withoutOptional,
} from "@planwalk/values/internal";
import type { Environment, Kind } from "./kind.ts";
import { type Given, type Shape, typeOfShape } from "./shape.ts";

export type BackendSettings = ReadonlyMap<string, { readonly value: Value; readonly range?: Range }>;

/** An object with every setting of the shape, null where none is given. */
export function decodeSettings(
  type: string,
  shape: Shape,
  settings: BackendSettings,
  noun = "backend",
): Outcome<Value> {
  const problems: Diagnostic[] = [];

  function decode(part: Shape[string], value: Value | undefined, path: string, range?: Range): Value {
    const wanted = typeOfShape(part);
    const absent = nullValue(withoutOptional(wanted));
    if (!value || value.kind === "null") return absent;
    if (typeof part === "object" && isMapping(value)) {
      const entries = [...value.entries].map(([name, entry]) => [name, { value: entry, range }] as const);
      return decodeObject(part, new Map(entries), `${path}.`);
    }
    // Terraform records a setting of no fixed type together with its type.
    const isRecorded = part === "any" && isMapping(value) && value.entries.get("type")?.kind === "tuple";
    if (isRecorded) return decode(part, value.entries.get("value"), path, range);
    const converted = convert(withoutMarksDeep(value), wanted);
    if (converted.ok && !containsInfinity(converted.value)) return converted.value;
    problems.push(error("Invalid backend setting", `"${path}" takes this type: ${describeType(wanted)}.`, range));
    return absent;
  }

  function decodeObject(parts: Shape, given: BackendSettings, prefix: string): Value {
    const names = Object.keys(parts);
    for (const [name, { range }] of given) {
      if (names.includes(name)) continue;
      const detail = `The ${type} ${noun} has no setting "${prefix}${name}".${didYouMean(name, names)}`;
      problems.push(error("Unknown backend setting", detail, range));
    }
    return objectValue(
      Object.entries(parts).map(([name, part]) => {
        const setting = given.get(name);
        return [name, decode(part, setting?.value, prefix + name, setting?.range)];
      }),
    );
  }

  const decoded = decodeObject(shape, settings, "");
  return problems.length > 0 ? failed(problems) : ok(decoded);
}

export function withEnvironment(
  settings: BackendSettings,
  { variables = {} }: Pick<Kind, "variables">,
  env: Environment,
): BackendSettings {
  const completed = new Map(settings);
  for (const [name, candidates = []] of Object.entries(variables)) {
    const given = settings.get(name)?.value;
    const isSet = given && given.kind !== "null" && !(given.kind === "string" && given.value === "");
    const text = candidates.map((variable) => env[variable]).find(Boolean);
    if (!isSet && text) completed.set(name, { value: stringValue(text) });
  }
  return completed;
}

/** Takes what `decodeSettings` gave, which has the shape by construction. */
export function plainSettings(decoded: Value): Given<Shape> {
  return withoutNulls(decoded) as Given<Shape>;
}

function withoutNulls(value: Value): unknown {
  if (!isMapping(value)) return toPlain(value);
  const entries = [...value.entries].filter(([, part]) => part.kind !== "null");
  return Object.fromEntries(entries.map(([name, part]) => [name, withoutNulls(part)]));
}
