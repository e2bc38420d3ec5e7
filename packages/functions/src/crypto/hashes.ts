import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { toBase64, toHex } from "../encoding/bytes.ts";

/** Each is a function of a string, and with `file` before its name a function of a file. */
export const HASHES: Readonly<Record<string, (bytes: Uint8Array) => string>> = {
  md5: (bytes) => toHex(md5(bytes)),
  sha1: (bytes) => toHex(sha1(bytes)),
  sha256: (bytes) => toHex(sha256(bytes)),
  sha512: (bytes) => toHex(sha512(bytes)),
  base64sha256: (bytes) => toBase64(sha256(bytes)),
  base64sha512: (bytes) => toBase64(sha512(bytes)),
};
