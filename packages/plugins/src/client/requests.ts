import { type BlockSchema, blockType, type ResourceSchema } from "@planwalk/schema/internal";
import { type Json, nullValue, stringifyJson, type Value, valueToMsgpack } from "@planwalk/values/internal";

export function encodeBlock(value: Value, block: BlockSchema): { msgpack: Uint8Array } {
  return { msgpack: valueToMsgpack(value, blockType(block)) };
}

export function encodeIdentity(value: Value | undefined, { identity }: ResourceSchema) {
  return value && value.kind !== "null" && identity ? { data: encodeBlock(value, identity.block) } : undefined;
}

/** A provider that has a schema for `provider_meta` expects a value, even if only a null. */
export function encodeMeta(value: Value | undefined, block: BlockSchema | undefined) {
  return block && encodeBlock(value ?? nullValue(blockType(block)), block);
}

export function encodeStored(json: Json | undefined, flat?: Readonly<Record<string, string>>) {
  return {
    json: json === undefined ? undefined : Buffer.from(stringifyJson(json)),
    flat: flat && Object.entries(flat).map(([key, value]) => ({ key, value })),
  };
}

export function abilities(deferral: boolean) {
  return { deferral, writeOnly: true };
}
