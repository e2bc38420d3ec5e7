import { toBase64 } from "@exodus/bytes/base64.js";
import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** Each is a function of a string, and with `file` before its name a function of a file. */
export const HASHES = Object.entries<(bytes: Uint8Array) => string>({
  md5: (bytes) => bytesToHex(md5(bytes)),
  sha1: (bytes) => bytesToHex(sha1(bytes)),
  sha256: (bytes) => bytesToHex(sha256(bytes)),
  sha512: (bytes) => bytesToHex(sha512(bytes)),
  base64sha256: (bytes) => toBase64(sha256(bytes)),
  base64sha512: (bytes) => toBase64(sha512(bytes)),
});
