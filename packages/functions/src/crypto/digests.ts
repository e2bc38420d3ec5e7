import { md5, sha1 } from "@noble/hashes/legacy.js";
import { sha256, sha512 } from "@noble/hashes/sha2.js";

export type Algorithm = "md5" | "sha1" | "sha256" | "sha512";

export function digest(algorithm: Algorithm, bytes: Uint8Array): Uint8Array {
  return { md5, sha1, sha256, sha512 }[algorithm](bytes);
}
