import { planProblems, resultProblems } from "@planwalk/schema";
import { formatPath, fromPlain, identical, stringType, toPlain, unknownValue } from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, expectTypeOf, test } from "vitest";
import { attributeOf } from "../in-process/objects.ts";
import { defineProvider } from "../index.ts";
import { drive } from "../testing/driver.ts";

const type = "cloud_disk";

async function start(settings: object = {}) {
  const disks = new Map<string, { size: number; key: string | null }>();
  const factory = defineProvider({
    config: { region: { type: "string", default: "north" } },
    resources: {
      cloud_disk: {
        schema: {
          name: { type: "string", required: true, replace: true },
          size: { type: "number", default: 10 },
          tags: { type: ["map", "string"] },
          key: { type: "string", writeOnly: true },
          id: { type: "string", computed: true },
          revision: { type: "number", computed: true, volatile: true },
          rule: { nesting: "list", schema: { port: { type: "number", required: true } } },
        },
        async create({ name, size, key, tags, rule }, { config }) {
          expectTypeOf(size).toEqualTypeOf<number>();
          expectTypeOf(tags).toEqualTypeOf<{ readonly [key: string]: string } | null>();
          expectTypeOf(rule).toEqualTypeOf<readonly { readonly port: number }[]>();
          expectTypeOf(config.region).toEqualTypeOf<string>();
          if (size < 0) throw new Error("A disk cannot be that small.");
          const id = `${config.region}/${name}`;
          disks.set(id, { size, key });
          return { id, revision: 1 };
        },
        read: ({ id }) => disks.get(id) ?? null,
        update({ size, key }, { id, revision }) {
          disks.set(id, { size, key });
          return { revision: revision + 1 };
        },
        delete: ({ id }) => disks.delete(id),
        import: (id) => ({ id }),
      },
      cloud_note: { schema: { text: { type: "string" }, id: { type: "string", computed: true } }, create() {} },
    },
    dataSources: {
      cloud_zones: {
        schema: { names: { type: ["set", "string"], computed: true } },
        read: (_, { config }) => ({ names: [`${config.region}-b`, `${config.region}-a`] }),
      },
    },
    functions: {
      repeat: {
        parameters: { text: "string", count: "number" },
        returns: "string",
        call: ({ text, count }) => text.repeat(count),
      },
    },
  });
  return { disks, ...(await drive(factory, settings)) };
}

test("an object is created, updated and deleted", async () => {
  const { converge, disks } = await start();
  const created = await converge(type, { name: "a", key: "secret" });
  expect(toPlain(created)).toEqual({
    name: "a",
    size: 10,
    tags: null,
    key: null,
    id: "north/a",
    revision: 1,
    rule: [],
  });
  expect(disks.get("north/a")).toEqual({ size: 10, key: "secret" });
  const updated = await converge(type, { name: "a", size: 20 }, created);
  expect(toPlain(updated)).toMatchObject({ id: "north/a", size: 20, revision: 2 });
  expect((await converge(type, null, updated)).kind).toBe("null");
  expect(disks.size).toBe(0);
});

test("an attribute marked so replaces, and so does any change where there is no update", async () => {
  const { converge, plan } = await start();
  const renamed = await plan(type, { name: "b", size: 1 }, await converge(type, { name: "a" }));
  expect(renamed.requiresReplace.map(formatPath)).toEqual([".name"]);
  expect(attributeOf(renamed.value, "id").kind).toBe("unknown");
  const rewritten = await plan("cloud_note", { text: "b" }, await converge("cloud_note", { text: "a" }));
  expect(rewritten.requiresReplace.map(formatPath)).toEqual([".text"]);
});

test("any sequence of updates keeps the provider contract, and then plans no change", async () => {
  const optional = {
    size: fc.nat(2),
    key: fc.string(),
    rule: fc.array(fc.record({ port: fc.nat(1) }), { maxLength: 2 }),
  };
  const configs = fc.array(fc.record({ name: fc.constant("a"), ...optional }, { requiredKeys: ["name"] }));
  const property = fc.asyncProperty(configs, async (sequence) => {
    const { converge, plan, blockOf } = await start();
    let prior = await converge(type, { name: "a" });
    for (const settings of sequence) {
      const { value, config } = await plan(type, settings, prior);
      expect(planProblems(blockOf(type), prior, config, value)).toEqual([]);
      if (!identical(value, prior)) prior = await converge(type, settings, prior);
      expect(resultProblems(blockOf(type), value, prior)).toEqual([]);
      expect(identical((await plan(type, settings, prior)).value, prior)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("reading completes an import, hides write-only values and notices a loss", async () => {
  const { provider, disks, object } = await start();
  disks.set("a", { size: 3, key: "secret" });
  const { objects } = await provider.import({ type, id: "a", deferralAllowed: true });
  const read = () => provider.read({ type, prior: objects[0]?.value ?? object(type, {}), deferralAllowed: true });
  expect(toPlain((await read()).value)).toMatchObject({ id: "a", size: 3, key: null });
  disks.clear();
  expect((await read()).value.kind).toBe("null");
});

test("data sources and functions take and give plain values", async () => {
  const { provider, object } = await start({ region: "west" });
  const zones = await provider.readData({
    type: "cloud_zones",
    config: object("cloud_zones", {}),
    deferralAllowed: true,
  });
  expect(toPlain(zones.value)).toEqual({ names: ["west-a", "west-b"] });
  const repeat = (count: number) =>
    provider.callFunction({ name: "repeat", arguments: [fromPlain("ab"), fromPlain(count)] });
  expect((await repeat(2)).value).toMatchObject({ value: "abab" });
  expect((await repeat(-1)).error?.message).toContain("count");
});

test("a read waits for an unknown provider configuration, or fails if it may not", async () => {
  const { provider, object } = await start({ region: unknownValue(stringType) });
  const read = (deferralAllowed: boolean) =>
    provider.readData({ type: "cloud_zones", config: object("cloud_zones", {}), deferralAllowed });
  expect(await read(true)).toMatchObject({ deferred: "provider_config_unknown", diagnostics: [] });
  expect((await read(false)).diagnostics[0]?.detail).toContain("not known until apply");
});

test("an exception becomes a diagnostic, with no object", async () => {
  const { plan } = await start();
  const reply = await (await plan(type, { name: "a", size: -1 })).apply();
  expect(reply).toMatchObject({ value: undefined, diagnostics: [{ detail: "A disk cannot be that small." }] });
});

test("a wrong answer from create is an error that does not lose the object", async () => {
  const schema = { id: { type: "string", computed: true }, size: { type: "number", computed: true } } as const;
  // @ts-expect-error: the size is not a number
  const factory = defineProvider({ resources: { a_b: { schema, create: () => ({ id: "a", size: [] }) } } });
  const { plan } = await drive(factory);
  const { value, diagnostics } = await (await plan("a_b", {})).apply();
  expect(value && toPlain(value)).toEqual({ id: "a", size: null });
  expect(diagnostics[0]?.detail).toContain('"size"');
});

test("stopping aborts the signal of a call in flight", async () => {
  const { provider, plan } = await drive(
    defineProvider({
      resources: {
        a_b: {
          schema: {},
          create: (_, { signal }) =>
            new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("Stopped.")))),
        },
      },
    }),
  );
  const applying = (await plan("a_b", {})).apply();
  await provider.stop();
  expect((await applying).diagnostics[0]?.detail).toBe("Stopped.");
});

test("a contradictory schema is refused when it is defined", () => {
  const config = { a: { type: "string", required: true, computed: true } } as const;
  expect(() => defineProvider({ config })).toThrow("config.a is required");
});
