import { ANY_KEY } from "@planwalk/addrs";
import { actionLabels } from "@planwalk/addrs/internal";
import type { ResourceSchema } from "@planwalk/schema";
import { Showing } from "@planwalk/states";
import type { Json, JsonObject, Path, Value } from "@planwalk/values";
import type { Action, Change, OutputChange } from "../change.ts";
import { eventName, type Invocation } from "../invocation.ts";
import type { Opening } from "../plan.ts";

const { knownPart, sensitiveMask, unknownMask, withSchemaMarks } = Showing;

const ACTION_WORDS: Record<Action, readonly string[]> = {
  "no-op": ["no-op"],
  create: ["create"],
  read: ["read"],
  update: ["update"],
  delete: ["delete"],
  "delete-then-create": ["delete", "create"],
  "create-then-delete": ["create", "delete"],
  "create-then-forget": ["create", "forget"],
  forget: ["forget"],
};

export function pathToJson(path: Path): Json {
  return path.map((step) => (step.kind === "attribute" ? step.name : (knownPart(step.key) ?? null)));
}

function transition(action: Action, before: Value, after: Value): Record<string, Json> {
  const json: Record<string, Json> = { actions: ACTION_WORDS[action], before: knownPart(before) ?? null };
  const known = knownPart(after);
  if (known !== undefined) json.after = known;
  return json;
}

function importingToJson({ id, identity, unknown }: NonNullable<Change["importing"]>): JsonObject {
  if (unknown) return { unknown };
  if (identity && identity.kind !== "null") return { identity: knownPart(identity) ?? null };
  return id ? { id } : {};
}

function detailsToJson(change: Change, schema: ResourceSchema): JsonObject {
  const { before, after, beforeIdentity, afterIdentity } = change;
  const json = transition(change.action, before, after);
  json.after_unknown = after.isWhollyKnown ? {} : unknownMask(after);
  json.before_sensitive = sensitiveMask(withSchemaMarks(before, schema.block));
  json.after_sensitive = sensitiveMask(withSchemaMarks(after, schema.block));
  if (change.replacePaths.length > 0) json.replace_paths = change.replacePaths.map(pathToJson);
  if (change.importing) json.importing = importingToJson(change.importing);
  if (beforeIdentity && beforeIdentity.kind !== "null") json.before_identity = knownPart(beforeIdentity) ?? null;
  if (afterIdentity && afterIdentity.kind !== "null") json.after_identity = knownPart(afterIdentity) ?? null;
  return json;
}

export function changeToJson(change: Change, schema: ResourceSchema): JsonObject {
  const { address, previousAddress } = change;
  const json: Record<string, Json> = { address: address.text };
  if (previousAddress.text !== address.text) json.previous_address = previousAddress.text;
  if (address.module.text !== "") json.module_address = address.module.text;
  Object.assign(json, Showing.instanceFields(address, change.provider));
  if (address.key === ANY_KEY) json.index_unknown = true;
  if (change.deposedKey !== undefined) json.deposed = change.deposedKey;
  json.change = detailsToJson(change, schema);
  if (change.reason) json.action_reason = change.reason;
  return json;
}

export function openingToJson({ address, provider }: Opening): JsonObject {
  const masks = { after_unknown: {}, before_sensitive: false, after_sensitive: false };
  return {
    address: address.text,
    ...(address.module.text !== "" && { module_address: address.module.text }),
    ...Showing.instanceFields(address, provider),
    change: { actions: ["open"], before: null, after: null, ...masks },
  };
}

/** An output is sensitive as a whole, and on both sides if it is on either. */
export function outputChangeToJson({ action, before, after, sensitive, wasSensitive }: OutputChange): JsonObject {
  return {
    ...transition(action, before, after),
    after_unknown: after.isWhollyKnown ? false : unknownMask(after),
    before_sensitive: sensitive || wasSensitive,
    after_sensitive: sensitive || wasSensitive,
  };
}

export function invocationToJson({ address, provider, config, trigger }: Invocation): JsonObject {
  const cause = trigger && {
    triggering_resource_address: trigger.resource.text,
    action_trigger_event: eventName(trigger.event),
    action_trigger_block_index: trigger.block,
    actions_list_index: trigger.index,
  };
  return {
    address: address.text,
    ...actionLabels(address.resource),
    config_values: knownPart(config) ?? null,
    config_sensitive: sensitiveMask(config),
    config_unknown: unknownMask(config),
    provider_name: provider.source.text,
    ...(cause ? { lifecycle_action_trigger: cause } : { invoke_action_trigger: {} }),
  };
}
