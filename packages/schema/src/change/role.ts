import type { Value } from "@planwalk/values";
import { isSingular, type Members, membersOf, type Nested } from "../model/members.ts";
import { remembered } from "../model/remember.ts";
import type { AttributeSchema } from "../model/schema.ts";

export type Key = string | number;

/** What the schema says of one place in an object. Of a place inside a plain attribute it says nothing. */
export interface Role {
  readonly attribute?: AttributeSchema;
  /** The place is a nested attribute, or all the blocks of one type. */
  readonly nested?: Nested;
  /** The place is one object, with these members. */
  readonly members?: Members;
}

export function roleAt({ members, nested }: Role, key: Key): Role {
  if (!members) return { members: nested && membersOf(nested) };
  const attribute = members.attributes.get(String(key));
  const inner = attribute ? attribute.nested : members.blocks?.get(String(key));
  return { attribute, nested: inner, members: inner && isSingular(inner.nesting) ? membersOf(inner) : undefined };
}

export const memberNames = remembered(({ attributes, blocks }: Members): readonly string[] => [
  ...attributes.keys(),
  ...(blocks?.keys() ?? []),
]);

export const isPlain = (role: Role) => !role.nested && !role.members;
export const isBlockType = (role: Role) => role.nested !== undefined && !role.attribute;
export const holdsManyObjects = (role: Role) => role.nested !== undefined && !role.members;

export function isLeftToProvider({ attribute }: Role, config: Value): boolean {
  return attribute?.computed === true && config.kind === "null";
}
