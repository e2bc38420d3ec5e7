import { mapType, stringType, unknownValue } from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { planInstance } from "../index.ts";
import { plain, resultOf, sensitiveIn } from "../testing/expectations.ts";
import { desire, live, path, type Quirks, secret, server, setUp, UNKNOWN } from "../testing/server.ts";

type Attributes = Record<string, unknown>;

async function plan(ignored: string, before: Attributes | undefined, config: Attributes, quirks?: Quirks) {
  const desired = desire(config, { ignoreChanges: ignored === "all" ? "all" : ignored.split(" ").map(path) });
  return resultOf(await planInstance(setUp(quirks).subject, desired, before && live(before))).change;
}

const disks = (...sizes: string[]) => sizes.map((size) => ({ size, serial: null }));

test.each([
  ["nothing on create", "name", undefined, { name: "b" }, { name: "b" }],
  ["an attribute", "name", { name: "a" }, { name: "b", ports: ["1"] }, { name: "a", ports: ["1"] }],
  ["an attribute that becomes unknown", "name", { name: "a" }, { name: UNKNOWN }, { name: "a" }],
  [
    "a key's value",
    "tags.[a]",
    { tags: { a: "1", b: "1" } },
    { tags: { a: "2", b: "2" } },
    { tags: { a: "1", b: "2" } },
  ],
  ["a key's absence", "tags.[a]", { tags: {} }, { tags: { a: "2", b: "2" } }, { tags: { b: "2" } }],
  [
    "two keys of a map that becomes null",
    "tags.[a] tags.[b]",
    { tags: { a: "1", b: "1" } },
    {},
    { tags: { a: "1", b: "1" } },
  ],
  ["a null map null", "tags.[a]", { tags: { b: "1" } }, {}, { tags: null }],
  ["a list's element", "ports.0", { ports: ["1", "2"] }, { ports: ["3", "4"] }, { ports: ["1", "4"] }],
  [
    "nothing of an element that was not there",
    "ports.1",
    { ports: ["1"] },
    { ports: ["3", "4"] },
    { ports: ["3", "4"] },
  ],
  [
    "an attribute in a block",
    "disk.1.size",
    { disk: disks("1", "2") },
    { disk: disks("3", "4") },
    { disk: disks("3", "2") },
  ],
  [
    "an object's attribute",
    "extra.a",
    { extra: { a: 1, b: 1 } },
    { extra: { a: "x", b: 2 } },
    { extra: { a: 1, b: 2 } },
  ],
  [
    "all of an object for a key",
    "extra.[a]",
    { extra: { a: 1, b: 1 } },
    { extra: { a: 2, b: 2 } },
    { extra: { a: 1, b: 1 } },
  ],
  [
    "nothing of an unknown map",
    "tags tags.[a]",
    { tags: { a: "1" } },
    { tags: unknownValue(mapType(stringType)) },
    { tags: "?" },
  ],
])("ignore_changes keeps %s", async (_, ignored, before, config, after) => {
  const planned = plain((await plan(ignored, before, config)).after);
  for (const [name, value] of Object.entries(after)) expect(planned[name]).toEqual(value);
});

test("the prior value's marks are kept with it", async () => {
  const change = await plan("name zone", { name: secret("a"), zone: "a" }, { name: "b", zone: secret("a") });
  expect(change.action).toBe("no-op");
  expect(sensitiveIn(change.after)).toEqual([".name", ".token"]);
});

test("under `all` the provider validates what is written, and plans the prior object's configurable part", async () => {
  const { subject, calls } = setUp();
  const prior = live({ zone: "a", disk: [{ size: "1", serial: "s" }] });
  const { change } = resultOf(await planInstance(subject, desire({ zone: "b" }, { ignoreChanges: "all" }), prior));
  expect(plain(calls[0].config)).toMatchObject({ zone: "b" });
  expect(plain(calls[1].config)).toMatchObject({ id: null, zone: "a", disk: disks("1") });
  expect(change.action).toBe("no-op");
});

test("what the legacy SDK changes by itself is ignored too", async () => {
  const quirks = { plan: { legacy: true, value: server({ id: UNKNOWN, name: "A" }) } };
  expect(plain((await plan("name", { name: "a" }, {}, quirks)).after)).toMatchObject({ id: "?", name: "a" });
  expect((await plan("all", { name: "a" }, {}, quirks)).action).toBe("no-op");
});

test("whatever the two maps, an ignored key is as it was and every other key is as configured", async () => {
  const tags = fc.dictionary(fc.constantFrom("a", "b", "c"), fc.constantFrom("1", "2"), { noNullPrototype: true });
  const law = fc.asyncProperty(tags, tags, async (before, config) => {
    const { after } = await plan("tags.[a]", { tags: before }, { tags: config });
    expect(plain(after).tags).toEqual({ ...config, a: before.a });
  });
  await fc.assert(law, { seed: 1 });
});
