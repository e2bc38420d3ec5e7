import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";

const [CIPHER, KEY_LENGTH, NONCE_LENGTH, TAG_LENGTH] = ["aes-256-gcm", 32, 12, 16] as const;

export function keyFrom(text = ""): Buffer {
  const key = Buffer.from(text, "base64");
  if (key.length === KEY_LENGTH) return key;
  throw new Error('PLANWALK_TEMPORAL_KEY must be 32 random bytes in base64, such as "openssl rand -base64 32" gives.');
}

/** `purpose` ties a message to its job and its place in it, so that none can stand in for another. */
export function seal(key: Buffer, purpose: string, message: Uint8Array): Buffer {
  const nonce = randomBytes(NONCE_LENGTH);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(purpose));
  return Buffer.concat([nonce, cipher.update(deflateSync(message, { level: 1 })), cipher.final(), cipher.getAuthTag()]);
}

export function unseal(key: Buffer, purpose: string, sealed: Uint8Array): Uint8Array {
  try {
    const decipher = createDecipheriv(CIPHER, key, sealed.subarray(0, NONCE_LENGTH), { authTagLength: TAG_LENGTH });
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(sealed.subarray(-TAG_LENGTH));
    return inflateSync(Buffer.concat([decipher.update(sealed.subarray(NONCE_LENGTH, -TAG_LENGTH)), decipher.final()]));
  } catch {
    throw new Error(
      "A message cannot be decrypted. The coordinator and its workers need the same PLANWALK_TEMPORAL_KEY.",
    );
  }
}

/** Even what went wrong may quote a secret, so it is sealed too, and not left to Temporal's own failures. */
export async function sealResult(key: Buffer, purpose: string, work: () => Promise<Uint8Array>): Promise<Buffer> {
  const parts = await work().then(
    (result) => [Buffer.of(1), result],
    (thrown: unknown) => [Buffer.of(0), Buffer.from(thrown instanceof Error ? thrown.message : String(thrown))],
  );
  return seal(key, purpose, Buffer.concat(parts));
}

export function unsealResult(key: Buffer, purpose: string, sealed: Uint8Array): Uint8Array {
  const message = unseal(key, purpose, sealed);
  if (message[0] === 1) return message.subarray(1);
  throw new Error(new TextDecoder().decode(message.subarray(1)));
}
