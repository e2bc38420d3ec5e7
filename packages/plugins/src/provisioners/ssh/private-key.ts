function withLength(content: Buffer | string): Buffer {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(Buffer.byteLength(content));
  return Buffer.concat([length, Buffer.from(content)]);
}

/** The SSH library does not read PKCS #8, which is how the `tls` provider writes an Ed25519 key. */
export async function withoutPkcs8(pem: string | undefined): Promise<string | undefined> {
  if (!pem?.includes("BEGIN PRIVATE KEY")) return pem;
  const { createPrivateKey } = await import("node:crypto");
  try {
    const key = createPrivateKey(pem);
    if (key.asymmetricKeyType !== "ed25519") {
      return key.export({ format: "pem", type: key.asymmetricKeyType === "ec" ? "sec1" : "pkcs1" }).toString();
    }
    const { d = "", x = "" } = key.export({ format: "jwk" });
    return openSshEd25519(Buffer.from(d, "base64url"), Buffer.from(x, "base64url"));
  } catch {
    // The library refuses it next.
    return pem;
  }
}

function openSshEd25519(seed: Buffer, point: Buffer): string {
  const publicKey = Buffer.concat(["ssh-ed25519", point].map(withLength));
  const equalCheckWords = Buffer.alloc(8);
  const paddingToEight = Buffer.of(1, 2, 3, 4, 5);
  const secret = [equalCheckWords, publicKey, withLength(Buffer.concat([seed, point])), withLength(""), paddingToEight];
  const unencrypted = ["none", "none", ""].map(withLength);
  const keyCount = Buffer.of(0, 0, 0, 1);
  const parts = [
    Buffer.from("openssh-key-v1\0"),
    ...unencrypted,
    keyCount,
    withLength(publicKey),
    withLength(Buffer.concat(secret)),
  ];
  const label = "OPENSSH PRIVATE KEY";
  return `-----BEGIN ${label}-----\n${Buffer.concat(parts).toString("base64")}\n-----END ${label}-----\n`;
}
