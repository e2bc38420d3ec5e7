import { encodeBase64, hashSync } from "bcryptjs";

/** A hash in the `$2a$` form, from a salt of 16 bytes. */
export function bcryptHash(password: string, cost: number, salt: Uint8Array): string {
  return hashSync(password, `$2a$${String(cost).padStart(2, "0")}$${encodeBase64(salt, salt.length)}`);
}
