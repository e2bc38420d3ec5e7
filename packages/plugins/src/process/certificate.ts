export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

const HOUR = 3_600_000;

/** A self-signed certificate for one end of a plugin's connection. Node can read X.509 but not write it. */
export async function newCredentials(): Promise<Credentials> {
  const { PemConverter, SubjectAlternativeNameExtension, X509CertificateGenerator } = await import("@peculiar/x509");
  const algorithm = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
  const keys = await crypto.subtle.generateKey(algorithm, true, ["sign", "verify"]);
  const validity = { notBefore: new Date(Date.now() - HOUR), notAfter: new Date(Date.now() + 24 * HOUR) };
  const extensions = [new SubjectAlternativeNameExtension([{ type: "dns", value: "localhost" }])];
  const options = { name: "CN=localhost", keys, extensions, signingAlgorithm: algorithm, ...validity };
  return {
    cert: (await X509CertificateGenerator.createSelfSigned(options, crypto)).toString("pem"),
    key: PemConverter.encode(await crypto.subtle.exportKey("pkcs8", keys.privateKey), "PRIVATE KEY"),
  };
}
