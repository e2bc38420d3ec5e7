import { constants, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { compareSync } from "bcryptjs";
import { describe, expect, test } from "vitest";
import { run, runPlain } from "../testing/run.ts";

describe("rsadecrypt", () => {
  const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const padding = constants.RSA_PKCS1_PADDING;
  const ciphertext = publicEncrypt({ key: publicKey, padding }, Buffer.from("sésame")).toString("base64");
  const decrypt = (key: string | Buffer) => runPlain("rsadecrypt(ciphertext, key)", { ciphertext, key: String(key) });

  test.each(["pkcs1", "pkcs8"] as const)("reads a key in %s form", (type) => {
    expect(decrypt(privateKey.export({ type, format: "pem" }))).toBe("sésame");
  });

  test("reads a key in OpenSSH form", () => {
    const word = (n: number) => Buffer.from(n.toString(16).padStart(8, "0"), "hex");
    const field = (bytes: Buffer) => Buffer.concat([word(bytes.length), bytes]);
    const texts = (...all: string[]) => all.map((each) => field(Buffer.from(each)));
    const { n, e, d } = privateKey.export({ format: "jwk" });
    const numbers = [n, e, d].map((each = "") => field(Buffer.concat([Buffer.of(0), Buffer.from(each, "base64url")])));
    const secret = field(Buffer.concat([word(7), word(7), ...texts("ssh-rsa"), ...numbers]));
    const body = [Buffer.from("openssh-key-v1\0"), ...texts("none", "none", ""), word(1), ...texts(""), secret];
    const edge = (side: string) => `-----${side} OPENSSH PRIVATE KEY-----`;
    expect(decrypt([edge("BEGIN"), Buffer.concat(body).toString("base64"), edge("END")].join("\n"))).toBe("sésame");
  });

  test("refuses another key, a key of another kind and a key with a passphrase", () => {
    const form = { type: "pkcs8", format: "pem" } as const;
    const other = generateKeyPairSync("rsa", { modulusLength: 1024 }).privateKey;
    expect(() => decrypt(other.export(form))).toThrow("does not decrypt");
    expect(() => decrypt(generateKeyPairSync("ed25519").privateKey.export(form))).toThrow("expected an RSA");
    const locked = privateKey.export({ ...form, cipher: "aes-128-cbc", passphrase: "word" });
    expect(() => decrypt(locked)).toThrow("without a passphrase");
  });
});

describe("bcrypt", () => {
  test("makes a hash that the password matches", () => {
    const hash = String(runPlain('bcrypt("pâss", 4)'));
    expect(hash).toMatch(/^\$2a\$04\$.{53}$/);
    expect([compareSync("pâss", hash), compareSync("pass", hash)]).toEqual([true, false]);
  });

  test("refuses what it cannot hash in full", () => {
    expect(() => run("bcrypt(long, 4)", { long: "é".repeat(37) })).toThrow("72 bytes");
    expect(() => run('bcrypt("a", 32)')).toThrow("at most 31");
  });
});
