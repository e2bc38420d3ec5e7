import { pbkdf2, randomBytes } from "node:crypto";
import { promisify } from "node:util";
import { BadSetting, count } from "../../settings/kind.ts";
import { bytesIn, type KeyKind, type KeyNote } from "../key-kind.ts";

const shape = {
  passphrase: "string",
  key_length: "number",
  iterations: "number",
  salt_length: "number",
  hash_function: "string",
} as const;
const HASHES = ["sha256", "sha512"];
const SHORTEST_PASSPHRASE = 16;
const FEWEST_ITERATIONS = 200_000;

function atLeast(least: number, name: string, value: number | undefined, otherwise: number): number {
  const chosen = count(name, value, otherwise);
  if (chosen < least) throw new BadSetting(name, `must be at least ${least}`);
  return chosen;
}

export const pbkdf2Kind: KeyKind<typeof shape> = {
  shape,
  takesChain: true,
  open(settings) {
    const { passphrase, hash_function = "sha512" } = settings;
    if (!HASHES.includes(hash_function)) throw new BadSetting("hash_function", `must be ${HASHES.join(" or ")}`);
    const iterations = atLeast(FEWEST_ITERATIONS, "iterations", settings.iterations, 600_000);
    const key_length = atLeast(1, "key_length", settings.key_length, 32);
    const saltLength = atLeast(1, "salt_length", settings.salt_length, 32);

    async function recall(note: KeyNote, chained: Uint8Array | undefined): Promise<Uint8Array> {
      if (chained && passphrase) throw new BadSetting("passphrase", 'cannot go with "chain"');
      const secret = chained ?? Buffer.from(passphrase ?? "");
      if (secret.length < SHORTEST_PASSPHRASE)
        throw new BadSetting(chained ? "chain" : "passphrase", `must give at least ${SHORTEST_PASSPHRASE} characters`);
      const hash = HASHES.find((name) => name === note.hash_function);
      if (!hash) throw new Error("the stored hash function is not known");
      return promisify(pbkdf2)(
        secret,
        bytesIn(note.salt, "the salt"),
        Number(note.iterations),
        Number(note.key_length),
        hash,
      );
    }

    return {
      recall,
      async create(chained) {
        const note = { salt: randomBytes(saltLength).toString("base64"), iterations, hash_function, key_length };
        return { key: await recall(note, chained), note };
      },
    };
  },
};
