import type { EncryptionMethod, Methods } from "@planwalk/configs/internal";
import { messageOf } from "@planwalk/diagnostics/internal";
import { type Codec, NO_ENCRYPTION } from "../codec.ts";
import type { Surroundings } from "../settings/kind.ts";
import { cipherFor, decrypt, encrypt } from "./aes-gcm.ts";
import { ENVELOPE_VERSION, envelopeIn, formatEnvelope, type KeyNotes } from "./envelope.ts";
import { createKey, recallKey } from "./key-chain.ts";

type Cipher = Extract<EncryptionMethod, { type: "aes_gcm" }>;

const IN_THE_CLEAR = 'it is not encrypted. To encrypt it, add a fallback with the method "unencrypted" and apply once';

/** The key for writing is made at once, so that a failure comes before anything has been changed. */
export async function encryptingCodec(methods: Methods, surroundings: Surroundings): Promise<Codec> {
  const [first] = methods;
  const ciphers = methods.filter((method) => method.type === "aes_gcm");
  // A key takes long to derive or fetch, and every line of a journal needs the same one.
  const keys = new Map<string, Promise<Uint8Array>>();
  const nameOf = (cipher: Cipher, notes: KeyNotes) => JSON.stringify([ciphers.indexOf(cipher), notes]);
  function keyFor(cipher: Cipher, notes: KeyNotes): Promise<Uint8Array> {
    const key = keys.get(nameOf(cipher, notes)) ?? recallKey(cipher.keys, surroundings, notes);
    keys.set(nameOf(cipher, notes), key);
    return key;
  }

  async function encoderOf(cipher: Cipher): Promise<Codec["encode"]> {
    const { key, notes } = await createKey(cipher.keys, surroundings);
    cipherFor(key);
    keys.set(nameOf(cipher, notes), Promise.resolve(key));
    return (plain, label) => formatEnvelope(notes, encrypt(key, Uint8Array.from(cipher.aad), plain), label);
  }

  return {
    encode: first?.type === "aes_gcm" ? await encoderOf(first) : NO_ENCRYPTION.encode,
    async decode(stored) {
      const envelope = envelopeIn(stored);
      if (!envelope && ciphers.length === methods.length) throw new Error(IN_THE_CLEAR);
      if (!envelope) return { plain: stored, isOutdated: first?.type !== "unencrypted" };
      if (envelope.encryption_version !== ENVELOPE_VERSION)
        throw new Error("it is encrypted in a later format than this release knows");
      const data = Buffer.from(String(envelope.encrypted_data), "base64");
      const reasons: string[] = [];
      for (const cipher of ciphers) {
        try {
          const plain = decrypt(await keyFor(cipher, envelope.meta ?? {}), Uint8Array.from(cipher.aad), data);
          return { plain, isOutdated: cipher !== first };
        } catch (thrown) {
          reasons.push(messageOf(thrown));
        }
      }
      throw new Error(`it cannot be decrypted: ${reasons.join("; ") || "no method has a key"}`);
    },
  };
}
