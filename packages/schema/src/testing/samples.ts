import { describeProblem, fromPlain, numberType, stringType, type Value } from "@planwalk/values";
import { type AttributeSchema, type BlockSchema, blockSchema, coerceValue } from "../index.ts";
import { nestedAttributeType } from "../model/implied.ts";
import type { NestedAttributes } from "../model/schema.ts";

export const OPTIONAL: AttributeSchema = { type: stringType, optional: true };
export const COMPUTED: AttributeSchema = { type: stringType, computed: true };

export function nestedAttribute(
  nesting: NestedAttributes["nesting"],
  members: Record<string, AttributeSchema>,
): AttributeSchema {
  const nested = { nesting, attributes: new Map(Object.entries(members)) };
  return { type: nestedAttributeType(nested), nested, optional: true };
}

export const RULE = blockSchema({
  attributes: { id: COMPUTED, port: { type: numberType, optional: true }, zone: { ...OPTIONAL, computed: true } },
  blocks: { match: { nesting: "list", block: blockSchema({ attributes: { path: OPTIONAL, id: COMPUTED } }) } },
});

/** Every kind of nesting, as blocks and as attributes. */
export const FIREWALL = blockSchema({
  attributes: {
    id: COMPUTED,
    name: OPTIONAL,
    owner: { ...nestedAttribute("single", { email: OPTIONAL, id: COMPUTED }), computed: true },
    peers: nestedAttribute("set", { host: OPTIONAL, id: COMPUTED }),
    zones: nestedAttribute("map", { cidr: OPTIONAL, id: COMPUTED }),
  },
  blocks: {
    fallback: { nesting: "single", block: RULE },
    limits: { nesting: "group", block: RULE },
    step: { nesting: "list", block: RULE, maxItems: 2 },
    rule: { nesting: "set", block: RULE },
    named: { nesting: "map", block: RULE },
  },
});

/** Plain data, with whatever it leaves out filled in. */
export function objectOf(block: BlockSchema, data: unknown): Value {
  const result = coerceValue(block, fromPlain(data));
  if (!result.ok) throw new Error(describeProblem(result.problem));
  return result.value;
}
