import { identical, type Value } from "@planwalk/values";
import {
  isPresent,
  isSingular,
  type Members,
  memberOf,
  membersOf,
  type Nested,
  partAt,
  partsOf,
} from "../model/members.ts";
import type { Pin } from "./matcher.ts";

/**
 * A set's members have no keys, so a configured one is paired with a prior one that it could have given rise to:
 * the two may differ only in computed attributes that the configuration leaves out.
 */
export function couldStemFrom(members: Members, prior: Value, config: Value): boolean {
  for (const [key, priorPart] of partsOf(prior)) {
    const name = String(key);
    const configPart = partAt(config, name);
    if (!configPart) return false;
    if (identical(priorPart, configPart)) continue;
    // There is no pairing the members of an inner set, so it must not differ at all.
    if (configPart.kind !== "object" && configPart.type.kind === "set") return false;
    const attribute = members.attributes.get(name);
    const nested = attribute ? attribute.nested : members.blocks?.get(name);
    const fits = nested
      ? eachCouldStemFrom(nested, priorPart, configPart)
      : attribute?.computed && configPart.kind === "null";
    if (!fits) return false;
  }
  return true;
}

function eachCouldStemFrom(nested: Nested, prior: Value, config: Value): boolean {
  if (isSingular(nested.nesting)) return couldStemFrom(membersOf(nested), prior, config);
  return [...partsOf(prior)].every(([key, priorPart]) => {
    const configPart = partAt(config, key);
    return configPart !== undefined && couldStemFrom(membersOf(nested), priorPart, configPart);
  });
}

/** The parts of `config` in which `couldStemFrom` allows no difference. */
export function configuredParts(members: Members, config: Value, keys: Pin["keys"] = [], pins: Pin[] = []): Pin[] {
  if (!isPresent(config)) return pins;
  const addNested = (name: string, nested: Nested) => {
    const value = memberOf(config, name);
    if (nested.nesting === "set") pins.push({ keys: [...keys, name], value });
    else if (isSingular(nested.nesting)) configuredParts(membersOf(nested), value, [...keys, name], pins);
    else for (const [key, part] of partsOf(value)) configuredParts(membersOf(nested), part, [...keys, name, key], pins);
  };
  for (const [name, { nested, computed }] of members.attributes) {
    const value = memberOf(config, name);
    if (nested) addNested(name, nested);
    else if (!computed || value.kind !== "null") pins.push({ keys: [...keys, name], value });
  }
  for (const [name, nested] of members.blocks ?? []) addNested(name, nested);
  return pins;
}
