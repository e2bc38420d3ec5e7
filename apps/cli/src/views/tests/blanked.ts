import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  SecretTexts,
  stringValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

const BLANK = "(sensitive value)";

/** The fields of plan and state JSON that hold values, each with the one that says which parts are secret. */
const MASKS = new Map(
  Object.entries({
    before: "before_sensitive",
    after: "after_sensitive",
    values: "sensitive_values",
    value: "sensitive",
  }),
);

function mapParts(json: Json, change: (part: Json, key: string) => Json): Json {
  if (isJsonArray(json)) return json.map((part, index) => change(part, String(index)));
  return isJsonObject(json)
    ? Object.fromEntries(Object.entries(json).map(([key, part]) => [key, change(part, key)]))
    : json;
}

/** Events go to logs, where the JSON of `show` would not. So secrets are blanked, and so are a provider's copies of them. */
export function blanked(document: JsonObject): Json {
  const secrets: Value[] = [];
  function gather(json: Json): Json {
    if (typeof json === "string") secrets.push(withMarks(stringValue(json), ["sensitive"]));
    return mapParts(json, gather);
  }
  function masked(json: Json, mask: Json | undefined): Json {
    if (mask === true) return gather(json) === null ? null : BLANK;
    return mapParts(json, (part, key) => masked(part, Object(mask)[key]));
  }
  const withoutMarked = (json: Json): Json =>
    mapParts(json, (part, key) => {
      const mask = MASKS.get(key);
      return mask && isJsonObject(json) && mask in json ? masked(part, json[mask]) : withoutMarked(part);
    });
  const partlyBlanked = withoutMarked(document);
  const texts = new SecretTexts(secrets);
  const withoutCopies = (json: Json): Json =>
    typeof json === "string" && texts.foundIn(stringValue(json)).length > 0 ? BLANK : mapParts(json, withoutCopies);
  return withoutCopies(partlyBlanked);
}
