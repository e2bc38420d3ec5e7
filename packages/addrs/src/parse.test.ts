import type { Outcome } from "@planwalk/diagnostics";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  configAddress,
  defaultProvider,
  parseInstanceAddress,
  parseModuleAddress,
  parseTarget,
  providerAddress,
  ROOT_PATH,
} from "./index.ts";
import { formatKey } from "./keys.ts";
import { childPath } from "./modules.ts";
import { parseConfigAddress } from "./parse.ts";
import { parseProviderAddress, parseProviderSource } from "./providers.ts";
import { anyInstance } from "./testing/arbitraries.ts";

const textOf = (outcome: Outcome<{ text: string }>) => (outcome.ok ? outcome.value.text : undefined);

test("whatever is printed parses back to the same address", () => {
  const roundTrips = fc.property(anyInstance, (instance) => {
    const block = configAddress(instance.module.path, instance.resource);
    expect(parseInstanceAddress(instance.text)).toMatchObject({ value: instance });
    expect(parseModuleAddress(instance.module.text)).toMatchObject({ value: instance.module });
    expect(parseConfigAddress(instance.configText)).toMatchObject({ value: block });
  });
  fc.assert(roundTrips, { seed: 1, numRuns: 500 });
});

test("any text gives an address or a diagnostic", () => {
  const piece = fc.constantFrom("module", "data", "a", ".", "[", "]", '"', "\\", "u", "0", "*", "${", " ", "\ud800");
  const answers = fc.property(fc.string({ unit: piece }), (text) => {
    const parsed = parseTarget(text);
    if (parsed.ok) expect(textOf(parseTarget(parsed.value.text))).toBe(parsed.value.text);
    else expect(parsed.diagnostics).toHaveLength(1);
  });
  fc.assert(answers, { seed: 2, numRuns: 2000 });
});

test.each([
  ['a "b" \\', '["a \\"b\\" \\\\"]'],
  ["\n\r\t\u0007", '["\\n\\r\\t\\u0007"]'],
  ["$ % ${a} %{b}", '["$ % $${a} %%{b}"]'],
  ["é😀<&>", '["é😀<&>"]'],
  ["\u00a0\u200b\u{e0001}", '["\\u00a0\\u200b\\U000e0001"]'],
])("the key %j prints as %s", (key, printed) => {
  expect(formatKey(key)).toBe(printed);
});

test("other spellings of an address are made plain", () => {
  expect(textOf(parseTarget(" module.a[ 01 ] . resource.t.n "))).toBe("module.a[1].t.n");
  expect(textOf(parseTarget('t.n["e\\u0301"]'))).toBe('t.n["é"]');
});

test.each(["", "a", "data.a", "module", "a.b.c", "a[0].b", "a.b[x]", "a.b[-1]", "a.b[0][1]", "a.b[*]", 'a.b["\\q"]'])(
  "%j is no target",
  (text) => expect(parseTarget(text).ok).toBe(false),
);

test("each parser takes only its own kind of address", () => {
  expect(parseInstanceAddress("module.a").ok).toBe(false);
  expect(parseModuleAddress("a.b").ok).toBe(false);
  expect(parseConfigAddress("module.a[0].b.c").ok).toBe(false);
});

test("a provider source is completed and folded to lower case", () => {
  expect(textOf(parseProviderSource("AWS"))).toBe(defaultProvider("aws").text);
  expect(textOf(parseProviderSource("Example.com:443/Us/it"))).toBe("example.com/us/it");
  expect(textOf(parseProviderSource("localhost:8443/us/it"))).toBe("localhost:8443/us/it");
  expect(defaultProvider("terraform").text).toBe("terraform.io/builtin/terraform");
});

test.each(["", "a/b/c/d", "a//b", "a/b_c", "a/-b", "../a/b", "a/../b", "us/terraform-provider-it", "a b/c/d"])(
  "%j is no provider source",
  (text) => expect(parseProviderSource(text).ok).toBe(false),
);

test("a provider address reads as state files write it", () => {
  const address = providerAddress(childPath(ROOT_PATH, "a"), defaultProvider("terraform"), "west");
  expect(address.text).toBe('module.a.provider["terraform.io/builtin/terraform"].west');
  expect(parseProviderAddress(address.text)).toMatchObject({ value: address });
  expect(parseProviderAddress('module.a[0].provider["us/it"]').ok).toBe(false);
  expect(parseProviderAddress("provider.aws").ok).toBe(false);
});
