import { identical, type Value } from "@planwalk/values";
import { partAt, partsOf } from "../model/members.ts";
import { isFlat, type Pin } from "./matcher.ts";
import { isLeftToProvider, isPlain, type Role, roleAt } from "./role.ts";

// The members of a set have no keys, so those of two sets are paired by what they hold.

/** Whether the two differ only in what the configuration leaves to the provider. An inner set must not differ at all. */
export function couldStemFrom(role: Role, prior: Value, config: Value): boolean {
  if (identical(prior, config)) return true;
  if (config.kind !== "object" && config.type.kind === "set") return false;
  if (isPlain(role)) return isLeftToProvider(role, config);
  return [...partsOf(prior)].every(([key, part]) => {
    const configured = partAt(config, key);
    return configured !== undefined && couldStemFrom(roleAt(role, key), part, configured);
  });
}

/** The parts of `config` in which `couldStemFrom` allows no difference. */
export function configuredParts(role: Role, config: Value, keys: Pin["keys"] = []): Pin[] {
  if (isPlain(role) && isLeftToProvider(role, config)) return [];
  if (isPlain(role) || role.nested?.nesting === "set") return [{ keys, value: config }];
  return [...partsOf(config)].flatMap(([key, part]) => configuredParts(roleAt(role, key), part, [...keys, key]));
}

/** The parts of a planned value that any fulfilment of it has too. */
export function promisedParts(value: Value, keys: Pin["keys"] = []): Pin[] {
  const isWhole = value.kind === "set" || (value.kind !== "object" && isFlat(value.type));
  if (isWhole) return value.isWhollyKnown ? [{ keys, value }] : [];
  return [...partsOf(value)].flatMap(([key, part]) => promisedParts(part, [...keys, key]));
}
