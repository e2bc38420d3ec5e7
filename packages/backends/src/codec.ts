import type { LongText } from "@planwalk/values/internal";
import { envelopeIn, type Label } from "./encryption/envelope.ts";

/** What stands between Planwalk and all that it stores: states, backups, journals, warnings and saved plans. */
export interface Codec {
  /** What to store. `label` stays readable. */
  encode(plain: LongText, label?: Label): LongText;
  /** Throws, with a reason that can follow "failed:", unless it can give all that was stored. */
  decode(stored: LongText): Promise<Decoded>;
}

export interface Decoded {
  readonly plain: LongText;
  /** It was not stored as `encode` would store it now. */
  readonly isOutdated: boolean;
}

export const NO_ENCRYPTION: Codec = {
  encode: (plain) => plain,
  async decode(stored) {
    if (envelopeIn(stored))
      throw new Error("it is encrypted, and neither an encryption block nor TF_ENCRYPTION gives a method for it");
    return { plain: stored, isOutdated: false };
  },
};

export function isEncrypted(stored: LongText): boolean {
  return envelopeIn(stored) !== undefined;
}

/** For what was a string when it was encoded. */
export async function decodeText(codec: Codec, stored: LongText): Promise<Decoded> {
  const { plain, isOutdated } = await codec.decode(stored);
  return { plain: plain === stored || typeof plain === "string" ? plain : new TextDecoder().decode(plain), isOutdated };
}
