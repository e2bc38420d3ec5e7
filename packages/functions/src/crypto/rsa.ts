import { hexToBytes } from "@noble/hashes/utils.js";
import { type RsaKey, toUnsigned } from "./private-key.ts";

// Written out because Web Crypto has no PKCS #1 v1.5 decryption, and Node refuses it. It does not run in constant
// time, which matters only where someone can time many decryptions of text that they choose.

const LEAST_PADDING = 8;

function raise(base: bigint, { privateExponent, modulus }: RsaKey): bigint {
  let result = 1n;
  for (const bit of privateExponent.toString(2)) result = (result * result * (bit === "1" ? base : 1n)) % modulus;
  return result;
}

/** RSAES-PKCS1-v1_5 decryption (RFC 8017); `undefined` if the ciphertext was not made for this key. */
export function decrypt(ciphertext: Uint8Array, key: RsaKey): Uint8Array | undefined {
  const size = Math.ceil(key.modulus.toString(16).length / 2);
  const number = toUnsigned(ciphertext);
  if (ciphertext.length > size || number >= key.modulus) return undefined;
  const hex = raise(number, key).toString(16);
  const block = hexToBytes(hex.padStart(size * 2, "0"));
  const separator = block.indexOf(0, 2);
  return block[0] === 0 && block[1] === 2 && separator >= 2 + LEAST_PADDING ? block.subarray(separator + 1) : undefined;
}
