import { mapParts, nullValue, unknownValue, type Value } from "@planwalk/values";
import { blockType, emptyValue } from "../model/implied.ts";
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
import type { AttributeSchema, BlockSchema } from "../model/schema.ts";
import { Matcher } from "./matcher.ts";
import { configuredParts, couldStemFrom } from "./origin.ts";

/** Where a provider starts planning: the configuration, with prior values for the computed attributes it leaves out. */
export function proposedValue(block: BlockSchema, prior: Value, config: Value): Value {
  if (isPresent(config)) return proposeObject(block, prior, config);
  return prior.kind === "null" && config.kind === "unknown" ? emptyValue(block) : prior;
}

/** Stands in for a data source that is read during apply: what it will compute is unknown. */
export function plannedDataValue(block: BlockSchema, config: Value): Value {
  return proposedValue(block, unknownValue(blockType(block)), config);
}

function proposeObject(members: Members, prior: Value, config: Value): Value {
  if (prior.kind === "null" || prior === config) return config;
  return mapParts(config, (configured, key) => {
    const name = String(key);
    const attribute = members.attributes.get(name);
    if (attribute?.computed && configured.kind === "null") {
      const earlier = memberOf(prior, name);
      return attribute.optional && wasConfigured(attribute, earlier) ? configured : earlier;
    }
    const nested = attribute ? attribute.nested : members.blocks?.get(name);
    return nested ? proposeNested(nested, memberOf(prior, name), configured) : configured;
  });
}

/** A provider cannot have computed an object in which something that is not computed is set. */
function wasConfigured({ nested }: AttributeSchema, value: Value): boolean {
  if (!nested || !isPresent(value)) return false;
  const objects = nested.nesting === "single" ? [value] : [...partsOf(value).values()];
  return objects.filter(isPresent).some((object) =>
    [...nested.attributes].some(([name, attribute]) => {
      const member = memberOf(object, name);
      return member.kind !== "null" && (!attribute.computed || wasConfigured(attribute, member));
    }),
  );
}

function proposeNested(nested: Nested, prior: Value, config: Value): Value {
  const members = membersOf(nested);
  if (isSingular(nested.nesting)) return proposeObject(members, prior, config);
  if (nested.nesting !== "set") {
    return mapParts(config, (part, key) => {
      const earlier = prior.kind === "unknown" ? unknownValue(part.type) : (partAt(prior, key) ?? nullValue());
      return proposeObject(members, earlier, part);
    });
  }
  if (prior.kind !== "set" || prior.items.length === 0) return config;
  const unpaired = new Matcher(prior.items);
  return mapParts(config, (part) => {
    const earlier = unpaired.take(configuredParts(members, part), (member) => couldStemFrom(members, member, part));
    return earlier ? proposeObject(members, earlier, part) : part;
  });
}
