import { explainAbsence } from "../remote/optional-sdk.ts";
import { BadSetting } from "../settings/kind.ts";

/** Terraform takes a certificate and its key as PKCS#12, and Microsoft's library only as PEM. */
export async function pemOf(archive: Buffer, password = ""): Promise<string> {
  const { asn1, pkcs12, pki } = (await import("node-forge").catch(explainAbsence("node-forge"))).default;
  const unusable = new BadSetting(
    "client_certificate",
    "or its file must be PKCS#12 with an RSA key, and go with its password",
  );
  try {
    const { safeContents } = pkcs12.pkcs12FromAsn1(asn1.fromDer(archive.toString("binary")), password);
    const bags = safeContents.flatMap(({ safeBags }) => safeBags);
    const key = bags.find((bag) => bag.key)?.key;
    // The archive may hold the certificate's issuers too, in any order.
    const own = bags.find(({ cert }) => cert && "n" in cert.publicKey && key?.n.equals(cert.publicKey.n))?.cert;
    if (key && own) return pki.privateKeyToPem(key) + pki.certificateToPem(own);
  } catch (cause) {
    unusable.cause = cause;
  }
  throw unusable;
}
