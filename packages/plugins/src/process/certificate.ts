export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

const HOUR = 3_600_000;

/** One DER element. Nothing in this certificate reaches 65,536 bytes. */
function der(tag: number, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size = length < 0x80 ? [length] : length < 0x100 ? [0x81, length] : [0x82, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.of(tag, ...size), body]);
}

const sequence = (...parts: Uint8Array[]) => der(0x30, ...parts);
const objectId = (hex: string) => der(0x06, Buffer.from(hex, "hex"));
const integer = (value: number) => der(0x02, Buffer.of(value));
const generalizedTime = (time: number) =>
  der(0x18, Buffer.from(new Date(time).toISOString().replace(/[-:T]|\.\d+/g, "")));

/** A self-signed certificate for one plugin, which then accepts no other client. Node can read X.509 but not write it. */
export async function clientCredentials(): Promise<Credentials> {
  const { generateKeyPairSync, sign, X509Certificate } = await import("node:crypto");
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const ecdsaWithSha256 = sequence(objectId("2a8648ce3d040302"));
  const commonName = sequence(der(0x31, sequence(objectId("550403"), der(0x0c, Buffer.from("localhost")))));
  const version3 = der(0xa0, integer(2));
  const validity = sequence(generalizedTime(Date.now() - HOUR), generalizedTime(Date.now() + 24 * HOUR));
  const keyInfo = publicKey.export({ type: "spki", format: "der" });

  const signed = sequence(version3, integer(1), ecdsaWithSha256, commonName, validity, commonName, keyInfo);
  const signature = der(0x03, Buffer.of(0), sign("sha256", signed, privateKey));
  return {
    cert: new X509Certificate(sequence(signed, ecdsaWithSha256, signature)).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
  };
}
