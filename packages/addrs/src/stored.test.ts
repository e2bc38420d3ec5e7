import fc from "fast-check";
import { expect, test } from "vitest";
import {
  childModule,
  instanceAddress,
  parseProviderSource,
  parseStoredAddress,
  ROOT_MODULE,
  resourceName,
} from "./internal.ts";

test("a stored address reads back, whatever its name", () => {
  const key = fc.oneof(fc.constant(undefined), fc.nat(), fc.string());
  const name = fc.oneof(fc.constantFrom("2nd", "a.b", "a b ", "a[01]"), fc.string({ minLength: 1 }));
  const law = fc.property(name, key, key, fc.constantFrom("managed", "data"), (name, key, moduleKey, mode) => {
    const module = childModule(ROOT_MODULE, "net", moduleKey);
    const address = instanceAddress(module, resourceName(mode, "cloud_thing", name), key);
    expect(parseStoredAddress(address.text)).toMatchObject({
      value: { text: address.text, module: { text: module.text }, resource: { mode, type: "cloud_thing" } },
    });
  });
  fc.assert(law, { seed: 1, numRuns: 500 });
  expect(parseStoredAddress("cloud_thing.2nd[3]")).toMatchObject({ value: { resource: { name: "2nd" }, key: 3 } });
  expect(parseStoredAddress("nothing").ok).toBe(false);
});

test("a provider's namespace may have underscores, and its type may not", () => {
  const accepted = ["a_team/null", "_team/null", "team/a_null"].map((text) => parseProviderSource(text).ok);
  expect(accepted).toEqual([true, false, false]);
});
