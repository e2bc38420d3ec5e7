import { messageOf } from "@planwalk/diagnostics/internal";
import { refuse } from "../../refusal.ts";

/** The ID of the key, among these, that made a detached signature. */
export async function signerOf(
  signed: Uint8Array,
  detached: Uint8Array,
  armoredKeys: readonly string[],
): Promise<string> {
  const openpgp = await import("openpgp");
  try {
    const rings = await Promise.all(armoredKeys.map((armoredKeys) => openpgp.readKeys({ armoredKeys })));
    const { signatures } = await openpgp.verify({
      message: await openpgp.createMessage({ binary: signed }),
      signature: await openpgp.readSignature({ binarySignature: detached }),
      verificationKeys: rings.flat(),
      format: "binary",
      // Releases outlive their keys, which may have been renewed and have expired again, so today's date is no measure.
      date: null,
      // A renewal is dated after the signature, and registries accept DSA keys.
      config: {
        allowInsecureVerificationWithReformattedKeys: true,
        rejectPublicKeyAlgorithms: new Set(),
        // Older keys sign themselves with SHA-1. The checksums must still be signed with a better hash.
        rejectHashAlgorithms: new Set([openpgp.enums.hash.md5, openpgp.enums.hash.ripemd]),
      },
    });
    const keyId = await Promise.any(signatures.map(({ verified, keyID }) => verified.then(() => keyID)));
    const key = rings.flat().find((key) => key.getKeys(keyId).length > 0);
    return (key?.getKeyID() ?? keyId).toHex().toUpperCase();
  } catch (thrown) {
    const cause = thrown instanceof AggregateError ? (thrown.errors[0] ?? "there is none") : thrown;
    return refuse(`The signature on its checksums does not hold with the registry's keys: ${messageOf(cause)}.`);
  }
}
