import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { toBase64, toHex } from "../encoding/bytes.ts";
import type { FunctionHost } from "../host.ts";

const ALGORITHMS = { md5, sha1, sha256, sha512 };

/** Each is a function of a string, and with `file` before its name a function of a file. */
export function hashesOn(host: FunctionHost): [name: string, hash: (bytes: Uint8Array) => string][] {
  const hash = (algorithm: keyof typeof ALGORITHMS, spell: typeof toHex) => (bytes: Uint8Array) =>
    spell(host.digest?.(algorithm, bytes) ?? ALGORITHMS[algorithm](bytes));
  return Object.entries({
    md5: hash("md5", toHex),
    sha1: hash("sha1", toHex),
    sha256: hash("sha256", toHex),
    sha512: hash("sha512", toHex),
    base64sha256: hash("sha256", toBase64),
    base64sha512: hash("sha512", toBase64),
  });
}
