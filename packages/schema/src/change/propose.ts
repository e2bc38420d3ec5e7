import { mapParts, unknownValue, type Value } from "@planwalk/values/internal";
import { blockType, emptyValue } from "../model/implied.ts";
import { isPresent, memberOf, partAt, partsOf } from "../model/members.ts";
import type { BlockSchema } from "../model/schema.ts";
import { Matcher } from "./matcher.ts";
import { configuredParts, couldStemFrom } from "./pairing.ts";
import { isLeftToProvider, isPlain, type Key, type Role, roleAt } from "./role.ts";

/** Where a provider starts planning: the configuration, with prior values for the computed attributes it leaves out. */
export function proposedValue(block: BlockSchema, prior: Value, config: Value): Value {
  if (isPresent(config)) return filledIn({ members: block }, prior, config);
  return prior.kind === "null" && config.kind === "unknown" ? emptyValue(block) : prior;
}

/** Stands in for a data source that is read during apply: what it will compute is unknown. */
export function plannedDataValue(block: BlockSchema, config: Value): Value {
  return proposedValue(block, unknownValue(blockType(block)), config);
}

function filledIn(role: Role, prior: Value, config: Value): Value {
  if (isLeftToProvider(role, config)) return role.attribute?.optional && showsUsersHand(role, prior) ? config : prior;
  if (isPlain(role) || prior.kind === "null") return config;
  const counterpartOf = counterpartsIn(role, prior);
  return mapParts(config, (part, key) => {
    const earlier = counterpartOf(part, key);
    return earlier ? filledIn(roleAt(role, key), earlier, part) : part;
  });
}

/** Finds the part of `prior` that goes with a configured one: by its key, or in a set by what it holds. */
function counterpartsIn(role: Role, prior: Value): (part: Value, key: Key) => Value | undefined {
  if (role.members) return (_, name) => memberOf(prior, String(name));
  if (role.nested?.nesting !== "set")
    return (part, key) => (prior.kind === "unknown" ? unknownValue(part.type) : partAt(prior, key));
  const unpaired = new Matcher(prior.kind === "set" ? prior.items : []);
  const each = roleAt(role, 0);
  return (part) => unpaired.take(configuredParts(each, part), (member) => couldStemFrom(each, member, part));
}

/** Something is set in it that no provider can have computed. So the user had written it, and has now taken it out. */
function showsUsersHand(role: Role, value: Value): boolean {
  if (isPlain(role)) return false;
  return [...partsOf(value)].some(([key, part]) => {
    const inner = roleAt(role, key);
    return (part.kind !== "null" && inner.attribute && !inner.attribute.computed) || showsUsersHand(inner, part);
  });
}
