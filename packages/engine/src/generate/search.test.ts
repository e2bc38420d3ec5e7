import { blockSchema, coerceValue } from "@planwalk/schema";
import { boolType, fromPlain, numberType, stringType, toPlain } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { bodyLines } from "./block-text.ts";
import { findConfig } from "./search.ts";

const text = { type: stringType, optional: true };
const derived = { ...text, computed: true };
const secret = { ...text, sensitive: true };

/** The lines for an object, under a provider that finds `errorsIn` a configuration and fills in `defaults`. */
async function generated(members, object, { errorsIn = () => 0, defaults = {} } = {}) {
  const block = blockSchema(members);
  const fitted = (plain) => coerceValue(block, fromPlain(plain)).value;
  const config = await findConfig(block, fitted(object), async (value) => {
    const set = Object.fromEntries(Object.entries(toPlain(value)).filter(([, one]) => one !== null));
    const errors = Number(errorsIn(set));
    return errors > 0 ? { errors } : { errors, planned: fitted({ ...object, ...defaults, ...set }) };
  });
  return bodyLines(block, config).join("\n");
}

test("of two arguments that conflict, the one that the provider can work out is left out", async () => {
  const attributes = { id: derived, name: text, prefix: derived };
  const errorsIn = ({ name, prefix }) => Boolean(name && prefix);
  expect(await generated({ attributes }, { id: "1", name: "ab", prefix: "a" }, { errorsIn })).toBe('name = "ab"');
});

test("the other goes instead, if that is what keeps the object as it is", async () => {
  const provider = { errorsIn: ({ a, b }) => Boolean(a && b), defaults: { a: "lost" } };
  expect(await generated({ attributes: { a: text, b: text } }, { a: "1", b: "2" }, provider)).toBe('a = "1"');
});

test("an empty value is written only where the default is another", async () => {
  const attributes = { on: { type: boolType, optional: true }, size: { type: numberType, optional: true } };
  const provider = { errorsIn: ({ size }) => size === 0, defaults: { on: true } };
  expect(await generated({ attributes }, { on: false, size: 0 }, provider)).toBe("on = false");
});

test("no secret is written, and none is erased for being left out", async () => {
  const user = blockSchema({ attributes: { name: text, password: secret } });
  const members = {
    attributes: { key: { type: stringType, required: true, sensitive: true }, token: secret },
    blocks: { admin: { nesting: "list", block: user }, guest: { nesting: "set", block: user } },
  };
  const users = [{ name: "ada", password: "hunter2" }];
  const lines = await generated(members, { key: "hunter2", token: "hunter2", admin: users, guest: users });
  expect(lines).not.toContain("hunter2");
  expect(lines).toContain("key = null #");
  expect(lines).toContain('admin {\nname = "ada"\npassword = null #');
  expect(lines).toContain("ignore_changes = [token, admin[0].password, guest]");
});

test("a computed secret is named only if the provider insists on it", async () => {
  const members = { attributes: { value: { ...secret, computed: true } } };
  expect(await generated(members, { value: "hunter2" })).toBe("");
  expect(await generated(members, { value: "hunter2" }, { errorsIn: ({ value }) => !value })).toMatch(
    /^value = null #/,
  );
});
