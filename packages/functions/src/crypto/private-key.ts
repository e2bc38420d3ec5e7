import { latin1toString } from "@exodus/bytes/single-byte.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { fromBase64 } from "../encoding/bytes.ts";

export interface RsaKey {
  readonly modulus: bigint;
  readonly privateExponent: bigint;
}

const RSA_ALGORITHM = "2a864886f70d010101";
const OPENSSH_MAGIC = "openssh-key-v1\0";

export function toUnsigned(bytes: Uint8Array): bigint {
  return BigInt(`0x0${bytesToHex(bytes)}`);
}

function keyOf(modulus: Uint8Array | undefined, exponent: Uint8Array | undefined): RsaKey | undefined {
  return modulus && exponent && { modulus: toUnsigned(modulus), privateExponent: toUnsigned(exponent) };
}

/** The contents of consecutive DER elements, up to the first one that is cut short. */
function derElements(bytes: Uint8Array = new Uint8Array()): Uint8Array[] {
  const elements: Uint8Array[] = [];
  for (let at = 0; at + 2 <= bytes.length; ) {
    const first = bytes[at + 1] ?? 0;
    const start = at + 2 + (first < 0x80 ? 0 : first - 0x80);
    const length = first < 0x80 ? first : Number(toUnsigned(bytes.subarray(at + 2, start)));
    at = start + length;
    if (at <= bytes.length) elements.push(bytes.subarray(start, at));
  }
  return elements;
}

function fromPkcs1(der: Uint8Array | undefined): RsaKey | undefined {
  const [, modulus, , exponent] = derElements(derElements(der)[0]);
  return keyOf(modulus, exponent);
}

function fromPkcs8(der: Uint8Array): RsaKey | undefined {
  const [, algorithm, key] = derElements(derElements(der)[0]);
  const [identifier] = derElements(algorithm);
  return identifier && bytesToHex(identifier) === RSA_ALGORITHM ? fromPkcs1(key) : undefined;
}

/** SSH's fields each follow a four-byte length. */
function sshFields(bytes: Uint8Array, start: number, count: number): { fields: Uint8Array[]; end: number } {
  let end = start;
  const fields = Array.from({ length: count }, () => {
    const from = end + 4;
    end = from + Number(toUnsigned(bytes.subarray(end, from)));
    return bytes.subarray(from, end);
  });
  return { fields, end };
}

function fromOpenSsh(bytes: Uint8Array): RsaKey | undefined {
  const says = (field: Uint8Array | undefined, text: string) => field !== undefined && latin1toString(field) === text;
  const header = sshFields(bytes, OPENSSH_MAGIC.length, 3);
  // A count of keys precedes the public and the private part, and two check numbers open the latter.
  const [, privatePart] = sshFields(bytes, header.end + 4, 2).fields;
  if (!says(bytes.subarray(0, OPENSSH_MAGIC.length), OPENSSH_MAGIC) || !says(header.fields[0], "none"))
    return undefined;
  const [type, modulus, , exponent] = privatePart ? sshFields(privatePart, 8, 4).fields : [];
  return says(type, "ssh-rsa") ? keyOf(modulus, exponent) : undefined;
}

/** Reads the first PEM block, if it is an unencrypted RSA key in PKCS #1, PKCS #8 or OpenSSH form. */
export function parseRsaKey(pem: string): RsaKey | undefined {
  const [, label, body = ""] = /(?:^|\n)-----BEGIN ([^\n-]+)-----[ \t\r]*\n([^-]*)-----END \1-----/.exec(pem) ?? [];
  const bytes = fromBase64(body.replace(/[ \t]/g, ""));
  if (!bytes) return undefined;
  if (label === "RSA PRIVATE KEY") return fromPkcs1(bytes);
  if (label === "PRIVATE KEY") return fromPkcs8(bytes);
  return label === "OPENSSH PRIVATE KEY" ? fromOpenSsh(bytes) : undefined;
}
