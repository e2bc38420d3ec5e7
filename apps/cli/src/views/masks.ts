import { Showing } from "@planwalk/states";
import {
  hasSecretMark,
  type JsonObject,
  mapParts,
  nullValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

/** The known part of a configuration without its secrets, and masks for the rest, as plan JSON has them. */
export function configToJson(config: Value): JsonObject {
  const outline = withSecretsReplaced(config, ({ isWhollyKnown, type }) =>
    withMarks(isWhollyKnown ? nullValue(type) : unknownValue(type), ["sensitive"]),
  );
  return {
    config: Showing.knownPart(withSecretsReplaced(config, ({ type }) => unknownValue(type))) ?? {},
    unknown: Showing.unknownMask(outline),
    sensitive: Showing.sensitiveMask(outline),
  };
}

function withSecretsReplaced(value: Value, replace: (secret: Value) => Value): Value {
  if (hasSecretMark(value.marks)) return replace(value);
  return value.deepMarks.length === 0 ? value : mapParts(value, (part) => withSecretsReplaced(part, replace));
}
