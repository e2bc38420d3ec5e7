import { type InstanceAddress, parseInstanceAddress } from "@planwalk/addrs";
import {
  type Fields,
  fromPlain,
  isJsonArray,
  isJsonObject,
  type Json,
  objectValue,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

// Values from JSON without their schemas, which the plain forms do not need.

export function addressIn(fields: Fields, name = "address"): InstanceAddress {
  const parsed = parseInstanceAddress(fields.string(name));
  return parsed.ok ? parsed.value : fields.reject(name, "is not the address of an instance");
}

function partOf(json: Json | undefined, key: string | number): Json | undefined {
  if (isJsonArray(json)) return json[Number(key)];
  return isJsonObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

/** As `show -json` gives a value: with masks beside it, which are true where it is sensitive or unknown. */
export function maskedValue(json: Json | undefined, sensitive: Json | undefined, unknown?: Json): Value {
  if (unknown === true) return unknownValue();
  const at = (key: string | number) => maskedValue(partOf(json, key), partOf(sensitive, key), partOf(unknown, key));
  const names =
    isJsonObject(json) && new Set([...Object.keys(json), ...Object.keys(isJsonObject(unknown) ? unknown : {})]);
  const value = names
    ? objectValue(Array.from(names, (name) => [name, at(name)]))
    : isJsonArray(json)
      ? tupleValue(json.map((_, index) => at(index)))
      : fromPlain(json);
  return withMarks(value, sensitive === true ? ["sensitive"] : []);
}
