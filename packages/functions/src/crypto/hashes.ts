import { toBase64 } from "@exodus/bytes/base64.js";
import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { Algorithm, FunctionHost } from "../host.ts";

type Hasher = Pick<FunctionHost, "digest">;

function digest(host: Hasher, algorithm: Algorithm, bytes: Uint8Array): Uint8Array {
  return host.digest?.(algorithm, bytes) ?? { md5, sha1, sha256, sha512 }[algorithm](bytes);
}

export function hexDigest(host: Hasher, algorithm: Algorithm, bytes: Uint8Array): string {
  return bytesToHex(digest(host, algorithm, bytes));
}

/** Each is a function of a string, and with `file` before its name a function of a file. */
export function hashesOn(host: Hasher): [name: string, hash: (bytes: Uint8Array) => string][] {
  return Object.entries<(bytes: Uint8Array) => string>({
    md5: (bytes) => hexDigest(host, "md5", bytes),
    sha1: (bytes) => hexDigest(host, "sha1", bytes),
    sha256: (bytes) => hexDigest(host, "sha256", bytes),
    sha512: (bytes) => hexDigest(host, "sha512", bytes),
    base64sha256: (bytes) => toBase64(digest(host, "sha256", bytes)),
    base64sha512: (bytes) => toBase64(digest(host, "sha512", bytes)),
  });
}
