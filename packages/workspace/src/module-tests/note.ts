import { error, failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { CleanUpNote } from "@planwalk/module-tests/internal";
import {
  containsMark,
  dynamicType,
  isJsonArray,
  isJsonObject,
  isMapping,
  type Json,
  objectValue,
  parseJson,
  stringifyJson,
  type Value,
  valueFromJson,
  valueToJson,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values/internal";

const VERSION = 1;

/** What is ephemeral or unknown is left out, so that reading it is an error. */
function encodeValues(values: Iterable<readonly [string, Value]>): Json {
  const storable = [...values].filter(([, value]) => value.isWhollyKnown && !containsMark(value, "ephemeral"));
  const encode = (value: Value) => ({
    typed: valueToJson(withoutMarksDeep(value), dynamicType),
    sensitive: containsMark(value, "sensitive"),
  });
  return Object.fromEntries(storable.map(([name, value]) => [name, encode(value)]));
}

function decodeValues(json: Json | undefined): [string, Value][] {
  return Object.entries(isJsonObject(json) ? json : {}).flatMap(([name, entry]): [string, Value][] => {
    const decoded = isJsonObject(entry) && valueFromJson(entry.typed ?? null, dynamicType);
    return decoded && decoded.ok ? [[name, withMarks(decoded.value, entry.sensitive ? ["sensitive"] : [])]] : [];
  });
}

export function formatNote({ file, runs, values }: CleanUpNote): string {
  const isOfRun = ([name]: readonly [string, Value]) => name.startsWith("run.");
  const outputs = [...values]
    .filter(isOfRun)
    .map(([name, all]) => [name, encodeValues(isMapping(all) ? all.entries : [])]);
  const variables = encodeValues([...values].filter((entry) => !isOfRun(entry)));
  return stringifyJson({ version: VERSION, file, runs: [...runs], variables, outputs: Object.fromEntries(outputs) });
}

export function parseNote(text: string, path: string): Outcome<CleanUpNote> {
  const parsed = parseJson(text);
  const { version, file, runs, variables, outputs } =
    parsed.ok && isJsonObject(parsed.value) ? parsed.value : ({} as Record<string, Json>);
  if (
    version !== VERSION ||
    typeof file !== "string" ||
    runs === undefined ||
    !isJsonArray(runs) ||
    !isJsonObject(outputs)
  )
    return failed([
      error("Unreadable record of a test", `${path} is damaged, or was written by a later version of Planwalk.`),
    ]);
  const ofRuns = Object.entries(outputs).map(([name, all]) => [name, objectValue(decodeValues(all))] as const);
  return ok({ file, runs: runs.map(String), values: new Map([...decodeValues(variables), ...ofRuns]) });
}
