import { error, failed, ok } from "@planwalk/diagnostics";
import {
  formatPath,
  fromPlain,
  identical,
  nullValue,
  stringType,
  toPlain,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attributeOf } from "../in-process/objects.ts";
import { type BuiltinHost, builtinProvider } from "../index.ts";
import { drive } from "../testing/driver.ts";

function start(readRemoteState: BuiltinHost["readRemoteState"] = async () => ok(undefined)) {
  let count = 0;
  return drive(builtinProvider({ randomId: () => `id-${++count}`, readRemoteState }));
}

describe("terraform_data", () => {
  const type = "terraform_data";

  test("the output has the input's type at plan and its value at apply", async () => {
    const { plan, converge } = await start();
    const { value } = await plan(type, { input: "a" });
    expect(attributeOf(value, "output")).toMatchObject({ kind: "unknown", type: stringType });
    expect(attributeOf(value, "id")).toMatchObject({ kind: "unknown", refinement: { notNull: true } });
    expect(attributeOf((await plan(type, {})).value, "output").kind).toBe("null");
    expect(toPlain(await converge(type, { input: "a" }))).toEqual({
      id: "id-1",
      input: "a",
      output: "a",
      triggers_replace: null,
    });
  });

  test("a new input updates, even to null, and a new trigger replaces", async () => {
    const { plan, converge } = await start();
    const prior = await converge(type, { input: "a" });
    expect(identical((await plan(type, { input: "a" }, prior)).value, prior)).toBe(true);
    expect(attributeOf((await plan(type, {}, prior)).value, "output").kind).toBe("unknown");
    expect(toPlain(await converge(type, { input: [1] }, prior))).toMatchObject({ id: "id-1", output: [1] });
    const replaced = await plan(type, { input: "a", triggers_replace: unknownValue() }, prior);
    expect(replaced.requiresReplace.map(formatPath)).toEqual([".triggers_replace"]);
    expect((await converge(type, null, prior)).kind).toBe("null");
  });

  test("computed attributes cannot be set", async () => {
    const { provider, object } = await start();
    const { diagnostics } = await provider.validateConfig({ mode: "managed", type, config: object(type, { id: "a" }) });
    expect(diagnostics).toMatchObject([{ severity: "error", path: [{ name: "id" }] }]);
  });

  test("it is imported by id or by identity", async () => {
    const { provider } = await start();
    for (const key of [{ id: "a" }, { identity: fromPlain({ id: "a" }) }]) {
      const { objects } = await provider.import({ type, ...key, deferralAllowed: true });
      expect(objects.map(({ value }) => toPlain(value))).toEqual([
        { id: "a", input: null, output: null, triggers_replace: null },
      ]);
    }
  });

  test("a null_resource, and nothing else, moves into it without a replacement", async () => {
    const { provider, plan } = await start();
    const source = { sourceProvider: "example.com/hashicorp/null", sourceType: "null_resource", sourceVersion: 0 };
    const request = { ...source, type, attributes: { id: "7", triggers: { a: "b" } } };
    const { value } = await provider.moveState(request);
    expect(toPlain(value)).toMatchObject({ id: "7" });
    expect(identical((await plan(type, { triggers_replace: { a: "b" } }, value)).value, value)).toBe(true);
    for (const other of [{ sourceType: "null_other" }, { sourceProvider: "example.com/acme/null" }]) {
      expect((await provider.moveState({ ...request, ...other })).diagnostics[0]?.summary).toBe("Unsupported move");
    }
  });

  test("a stored object is read by the schema", async () => {
    const { provider } = await start();
    const attributes = { id: "a", input: { type: "number", value: 1 }, dropped: true };
    expect(toPlain((await provider.upgradeState({ type, version: 0, attributes })).value)).toMatchObject({ input: 1 });
    expect((await provider.upgradeState({ type, version: 0, attributes: { id: [] } })).diagnostics).toHaveLength(1);
    expect((await provider.upgradeState({ type, version: 1, attributes })).diagnostics[0]?.detail).toContain(
      "version 1",
    );
  });
});

describe("terraform_remote_state", () => {
  async function read(config: object, reader?: BuiltinHost["readRemoteState"]) {
    const { provider, object } = await start(reader);
    const type = "terraform_remote_state";
    return provider.readData({ type, config: object(type, { backend: "local", ...config }), deferralAllowed: true });
  }

  test("stored outputs win over defaults, and carry no marks", async () => {
    const { value } = await read({ config: { path: "p" }, defaults: { a: 1, seen: 2 } }, async (request) =>
      ok(new Map([["seen", withMarks(fromPlain(request), ["sensitive"])]])),
    );
    const seen = { backend: "local", config: { path: "p" }, workspace: "default" };
    expect(toPlain(value)).toMatchObject({ workspace: null, outputs: { a: 1, seen } });
    expect(value.deepMarks).toEqual([]);
  });

  test("a missing state, a failing backend and a wrong argument are errors", async () => {
    expect((await read({})).diagnostics[0]?.summary).toBe("Remote state not found");
    expect((await read({}, async () => failed([error("Down", "")]))).diagnostics[0]?.summary).toBe("Down");
    expect((await read({ defaults: [] })).diagnostics[0]?.path).toMatchObject([{ name: "defaults" }]);
  });
});

describe("functions", async () => {
  const { provider } = await start();
  const call = (name: string, argument: unknown) => provider.callFunction({ name, arguments: [fromPlain(argument)] });
  const result = async (name: string, argument: unknown): Promise<Value> =>
    (await call(name, argument)).value ?? nullValue();

  test.each([
    [[{ a: 1 }, { b: {} }], "[{\n  a = 1\n  }, {\n  b = {}\n}]"],
    [
      { a: [], "b c": null, d: [{ e: true }], ff: -0.5 },
      '{\n  a     = []\n  "b c" = null\n  d = [{\n    e = true\n  }]\n  ff = -0.5\n}',
    ],
    ['%{ $ "\\\n\u00a0é\u{e0001}', '"%%{ $ \\"\\\\\\n\\u00a0é\\U000e0001"'],
  ])("encode_expr lays out %j as Terraform does", async (value, text) => {
    expect(toPlain(await result("encode_expr", value))).toBe(text);
  });

  test("an unknown gives an unknown, with its first character if that is certain", async () => {
    expect(await result("encode_expr", [unknownValue()])).toMatchObject({ refinement: { notNull: true, prefix: "[" } });
    expect(await result("encode_expr", unknownValue(stringType))).not.toMatchObject({ refinement: { prefix: '"' } });
    expect((await result("encode_tfvars", { a: unknownValue() })).kind).toBe("unknown");
  });

  test("decode_tfvars undoes encode_tfvars", async () => {
    const text = fc.string({ unit: fc.constantFrom(...'a %{}"\\\n\t\0é😀') });
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        text,
        fc.integer(),
        fc.constant(null),
        fc.array(tie("value")),
        fc.dictionary(text, tie("value")),
      ),
    }));
    const variables = fc.dictionary(fc.constantFrom("a", "b-c", "é"), value);
    const roundTrip = fc.asyncProperty(variables, async (given) => {
      expect(toPlain(await result("decode_tfvars", await result("encode_tfvars", given)))).toEqual(given);
    });
    await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
  });

  test.each([
    ["encode_tfvars", [1], "an object or a map"],
    ["encode_tfvars", { "hunter 2": 1 }, "identifier"],
    ["decode_tfvars", "a = 1\nb = hunter", "line 2"],
    ["decode_tfvars", "a {}", "line 1"],
    ["decode_tfvars", "a = ", "line 1"],
  ])("%s refuses %j without quoting it", async (name, argument, message) => {
    const { error } = await call(name, argument);
    expect(error).toEqual({ argumentIndex: 0, message: expect.stringContaining(message) });
    expect(error?.message).not.toContain("hunter");
  });
});
