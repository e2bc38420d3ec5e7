import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { bytesOfText } from "@planwalk/values/internal";

/** RFC 9562 gives these, which differ in one byte. */
const NAMESPACES: ReadonlyMap<string, string> = new Map([
  ["dns", "6ba7b810-9dad-11d1-80b4-00c04fd430c8"],
  ["url", "6ba7b811-9dad-11d1-80b4-00c04fd430c8"],
  ["oid", "6ba7b812-9dad-11d1-80b4-00c04fd430c8"],
  ["x500", "6ba7b814-9dad-11d1-80b4-00c04fd430c8"],
]);

export function formatUuid(bytes: Uint8Array): string {
  return bytesToHex(bytes.subarray(0, 16)).replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** A well-known name, or a UUID: bare, as a URN, between a pair of braces or other characters, or without hyphens. */
export function parseNamespace(text: string): Uint8Array | undefined {
  const bare = NAMESPACES.get(text) ?? text.replace(/^urn:uuid:(.{36})$|^[ -~](.{36})[ -~]$/i, "$1$2");
  const isUuid = /^[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8}$|^[\da-f]{32}$/i.test(bare);
  return isUuid ? hexToBytes(bare.replaceAll("-", "")) : undefined;
}

export function nameBasedUuid(namespace: Uint8Array, name: string): string {
  const bytes = sha1(Uint8Array.from([...namespace, ...bytesOfText(name)]));
  const withVersion = (byte: number, at: number) =>
    at === 6 ? (byte & 0x0f) | 0x50 : at === 8 ? (byte & 0x3f) | 0x80 : byte;
  return formatUuid(bytes.map(withVersion));
}
