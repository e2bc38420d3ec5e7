import { asReference, parseExpression } from "@planwalk/hcl";
import { formatPath, markedPaths, markPaths, toPlain } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { blockSchema, checkAttributePath, sensitivePaths, withoutWriteOnly, writeOnlyPaths } from "../index.ts";
import { FIREWALL, nestedAttribute, OPTIONAL, objectOf } from "../testing/samples.ts";

const login = { user: OPTIONAL, token: { ...OPTIONAL, sensitive: true }, key: { ...OPTIONAL, writeOnly: true } };
const block = blockSchema({
  attributes: { admin: nestedAttribute("single", login), guests: nestedAttribute("set", { token: login.token }) },
  blocks: { login: { nesting: "list", block: blockSchema({ attributes: login }) } },
});
const value = objectOf(block, { guests: [{ token: "t" }], login: [{ user: "u", key: "k" }] });

test("a sensitive attribute is marked even when null, and inside a set it marks the set", () => {
  const marked = markPaths(value, sensitivePaths(block, value), "sensitive");
  expect(markedPaths(marked, "sensitive").map(formatPath)).toEqual([".guests", ".login[0].token"]);
});

test("write-only attributes are found and cleared at any depth", () => {
  expect(writeOnlyPaths(block, value).map(formatPath)).toEqual([".login[0].key"]);
  expect(toPlain(withoutWriteOnly(block, value))).toMatchObject({ login: [{ user: "u", key: null }] });
  expect(withoutWriteOnly(FIREWALL, value)).toBe(value);
});

function mistakes(text: string) {
  return checkAttributePath(FIREWALL, asReference(parseExpression({ name: "f", text }).expression)?.steps ?? []);
}

test.each(['x.zones["a"].cidr', "x.step[0].match[1].path", "x.named.a.port", "x.step[i].anything"])(
  "%s fits",
  (text) => {
    expect(mistakes(text)).toEqual([]);
  },
);

test.each(["x.nmae", "x.name.first", "x.owner.phone", "x.step.port", "x.rule[0]", 'x.limits["port"]'])(
  "%s does not fit",
  (text) => {
    expect(mistakes(text).map(({ range }) => range?.end)).toEqual([text.length]);
  },
);
