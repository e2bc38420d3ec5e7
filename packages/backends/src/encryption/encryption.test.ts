import fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { State } from "@planwalk/states";
import { fromPlain } from "@planwalk/values";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { decodeText } from "../codec.ts";
import { decodedLinesOf, encodeLines } from "../journal/lines.ts";
import { memoryState } from "../memory.ts";
import { StateSession } from "../session.ts";
import { unsettledFile } from "../unsettled/file.ts";
import { encryptingCodec } from "./encrypting-codec.ts";
import { gcpKeys } from "./keys/gcp-kms.ts";

const HERE = { dir: ".", env: {} };

function method(name: string) {
  const settings = { passphrase: name.repeat(16), iterations: 200_000, hash_function: "sha256" };
  const given = new Map(Object.entries(settings).map(([setting, value]) => [setting, { value: fromPlain(value) }]));
  return {
    type: "aes_gcm",
    aad: [7],
    keys: { type: "pbkdf2", address: name, storedAs: name, arguments: given },
  } as const;
}
const codec = await encryptingCodec([method("old")], HERE);

function scratchFile() {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  return join(dir, "file");
}

test("any text comes back, and none with a changed bit", () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme" }), fc.nat(), async (text, place) => {
      const stored = String(codec.encode(text));
      expect(await decodeText(codec, stored)).toEqual({ plain: text, isOutdated: false });
      const envelope = JSON.parse(stored);
      const data = Buffer.from(envelope.encrypted_data, "base64");
      data[place % data.length] ^= 1;
      await expect(
        codec.decode(JSON.stringify({ ...envelope, encrypted_data: data.toString("base64") })),
      ).rejects.toThrow("damaged");
    }),
    { seed: 1 },
  ));

test("a damaged line of a journal hides no other, and a torn one is dropped", async () => {
  const path = scratchFile();
  const [first, second, third] = ["a\nb\n", "c\n", "d\n"].map((lines) => encodeLines(codec, lines, "lineage"));
  fs.writeFileSync(path, `${first}${second.slice(9)}${third}${third.slice(0, -9)}`);
  expect([...(await decodedLinesOf(path, codec))]).toEqual(["a", "b", "damaged", "d"]);
});

test("the warnings follow a change of key", async () => {
  const path = scratchFile();
  const warnings = [{ cause: "in-flight", settledBy: "user", description: "marzipan" }];
  unsettledFile(path, codec).write(warnings);
  expect(fs.readFileSync(path, "utf8")).not.toContain("marzipan");
  await unsettledFile(path, await encryptingCodec([method("new"), method("old")], HERE)).unlock(true);
  const later = unsettledFile(path, await encryptingCodec([method("new")], HERE));
  await later.unlock(false);
  expect(later.read()).toMatchObject(warnings);
});

test("without a lock a session writes again and again, and its rescued copy is encrypted", async () => {
  const session = (await StateSession.open(memoryState(), undefined, { codec })).value;
  const state = new State();
  for (const word of ["nougat", "marzipan"]) {
    state.outputs.set("word", { value: fromPlain(word), sensitive: false });
    expect(await session.save(state)).toEqual([]);
  }
  expect(session.copyOf(state)).not.toContain("marzipan");
  expect((await decodeText(codec, session.copyOf(state))).plain).toContain("marzipan");
});

test("gcp_kms has Cloud KMS encrypt a new key, and decrypt it again", async () => {
  const asked: string[] = [];
  const flipped = (base64: string) => Buffer.from(base64, "base64").reverse().toString("base64");
  const keys = gcpKeys(
    { kms_encryption_key: "projects/p/cryptoKeys/k", key_length: 32, access_token: "dummy" },
    HERE,
    async ({ url, headers, body }) => {
      asked.push(`${headers.authorization} ${url}`);
      const { plaintext, ciphertext } = JSON.parse(String(body));
      const answer = plaintext ? { ciphertext: flipped(plaintext) } : { plaintext: flipped(ciphertext) };
      return { status: 200, headers: {}, body: Buffer.from(JSON.stringify(answer)) };
    },
  );
  const { key, note } = await keys.create(undefined);
  expect([key.length, await keys.recall(note, undefined)]).toEqual([32, key]);
  expect(asked).toEqual(
    ["encrypt", "decrypt"].map(
      (verb) => `Bearer dummy https://cloudkms.googleapis.com/v1/projects/p/cryptoKeys/k:${verb}`,
    ),
  );
});
