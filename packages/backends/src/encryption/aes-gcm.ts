import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";

const NONCE_LENGTH = 12;
const TAG_LENGTH = 16;
const CIPHERS = new Map([
  [16, "aes-128-gcm"],
  [24, "aes-192-gcm"],
  [32, "aes-256-gcm"],
] as const);

export function cipherFor({ length }: Uint8Array) {
  const cipher = CIPHERS.get(length as 16);
  if (!cipher) throw new Error(`aes_gcm needs a key of 16, 24 or 32 bytes, and this one has ${length}`);
  return cipher;
}

/** The nonce, the ciphertext and the tag, in that order. */
export function encrypt(key: Uint8Array, aad: Uint8Array, plain: string | Uint8Array): Buffer {
  const nonce = randomBytes(NONCE_LENGTH);
  const cipher = createCipheriv(cipherFor(key), key, nonce).setAAD(aad);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
}

export function decrypt(key: Uint8Array, aad: Uint8Array, data: Buffer): Buffer {
  const name = cipherFor(key);
  try {
    const decipher = createDecipheriv(name, key, data.subarray(0, NONCE_LENGTH), { authTagLength: TAG_LENGTH });
    decipher.setAAD(aad).setAuthTag(data.subarray(-TAG_LENGTH));
    return Buffer.concat([decipher.update(data.subarray(NONCE_LENGTH, -TAG_LENGTH)), decipher.final()]);
  } catch {
    throw new Error("the key is wrong, or the data is damaged");
  }
}
