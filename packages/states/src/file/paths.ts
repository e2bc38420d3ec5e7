import {
  dynamicType,
  isJsonObject,
  type Json,
  type Path,
  type PathStep,
  valueFromJson,
  valueToJson,
} from "@planwalk/values/internal";

/** A path as `sensitive_attributes` spells it. */
export function pathToRecord(path: Path): Json {
  return path.map((step) =>
    step.kind === "attribute"
      ? { type: "get_attr", value: step.name }
      : { type: "index", value: valueToJson(step.key, dynamicType) },
  );
}

function stepFromRecord(json: Json): PathStep | undefined {
  if (!isJsonObject(json)) return undefined;
  const { type, value = null } = json;
  if (type === "get_attr" && typeof value === "string") return { kind: "attribute", name: value };
  const key = type === "index" ? valueFromJson(value, dynamicType) : undefined;
  return key?.ok ? { kind: "index", key: key.value } : undefined;
}

export function pathFromRecord(json: Json): Path | undefined {
  if (json === null) return [];
  const steps = Array.isArray(json) ? json.map(stepFromRecord) : undefined;
  return steps?.every((step) => step !== undefined) ? steps : undefined;
}
