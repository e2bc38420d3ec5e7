import { toBase64, toHex } from "../encoding/bytes.ts";
import { digest } from "./digests.ts";

/** Each is a function of a string, and with `file` before its name a function of a file. */
export const HASHES: Readonly<Record<string, (bytes: Uint8Array) => string>> = {
  md5: (bytes) => toHex(digest("md5", bytes)),
  sha1: (bytes) => toHex(digest("sha1", bytes)),
  sha256: (bytes) => toHex(digest("sha256", bytes)),
  sha512: (bytes) => toHex(digest("sha512", bytes)),
  base64sha256: (bytes) => toBase64(digest("sha256", bytes)),
  base64sha512: (bytes) => toBase64(digest("sha512", bytes)),
};
