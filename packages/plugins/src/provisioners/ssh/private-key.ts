/** The SSH library does not read PKCS #8, which is how the `tls` provider writes an Ed25519 key. */
export async function withoutPkcs8(pem: string | undefined): Promise<string | undefined> {
  if (!pem?.includes("BEGIN PRIVATE KEY")) return pem;
  const { createPrivateKey } = await import("node:crypto");
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType !== "ed25519") {
      return key.export({ format: "pem", type: key.asymmetricKeyType === "ec" ? "sec1" : "pkcs1" }).toString();
    }
    const { getKeys } = await import("micro-key-producer/ssh.js");
    return getKeys(Buffer.from(key.export({ format: "jwk" }).d ?? "", "base64url")).privateKey;
  } catch {
    // The library refuses it next.
    return pem;
  }
}
