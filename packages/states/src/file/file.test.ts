import { childModule, instanceAddress, ROOT_MODULE, resourceName } from "@planwalk/addrs";
import { attributeStep, indexStep, numberValue } from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeObject, formatStateFile, parseStateFile, State, sameState, storeObject } from "../index.ts";
import { at, BUILTIN, DATA_SCHEMA, recorded, recordedState, unwrap } from "../testing/samples.ts";

const parse = (text: string) => parseStateFile({ name: "s.tfstate", text });
const format = (state: State) => formatStateFile({ lineage: "l", serial: 1, terraformVersion: "1.15.5", state });
const complaint = (text: string) => parse(text).diagnostics[0]?.detail;
const withResource = (fields: object, ...instances: object[]) =>
  JSON.stringify({
    version: 4,
    resources: [{ mode: "managed", type: "a", name: "b", provider: BUILTIN.text, instances, ...fields }],
  });

test("Terraform's file is written back byte for byte", () => {
  expect(formatStateFile(recordedState())).toBe(recorded("state.json"));
});

test("and also when every object has been decoded and stored again, in another order", () => {
  const file = recordedState();
  const instances = [...file.state.instances()].reverse();
  for (const { address } of instances) file.state.removeInstance(address);
  for (const { address, provider, current } of instances) {
    file.state.setObject(address, provider, storeObject(unwrap(decodeObject(current, DATA_SCHEMA)), DATA_SCHEMA));
  }
  expect(formatStateFile(file)).toBe(recorded("state.json"));
});

const word = fc.string({ unit: "grapheme", maxLength: 4 }).map((text) => text.normalize());
const key = fc.oneof(fc.constant(undefined), fc.nat(20), word);
const json = fc.dictionary(fc.oneof(word, fc.constantFrom("__proto__", "7", "10")), fc.oneof(word, fc.integer()));
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const entry = fc.record({
  address: fc
    .tuple(fc.array(key, { maxLength: 2 }), fc.constantFrom("managed", "data"), key)
    .map(([keys, mode, last]) =>
      instanceAddress(
        keys.reduce((parent, each) => childModule(parent, "m", each), ROOT_MODULE),
        resourceName(mode, "a", "b"),
        last,
      ),
    ),
  deposedKey: optional(fc.constantFrom("00000001", "deadbeef")),
  object: fc.record({
    status: fc.constantFrom("ready", "tainted"),
    schemaVersion: fc.nat(5),
    attributes: json,
    sensitivePaths: fc.array(fc.array(fc.oneof(word.map(attributeStep), word.map(indexStep), fc.nat().map(indexStep)))),
    private: optional(fc.uint8Array({ minLength: 1 })),
    dependencies: fc.subarray(["a.c", "module.m.a.b"]),
    createBeforeDestroy: fc.boolean(),
    identity: optional(json),
    identitySchemaVersion: fc.nat(2),
  }),
});

test("any state survives writing and reading, and its text does not depend on the order of storing", () => {
  const entries = fc.uniqueArray(entry, { selector: (each) => each.address.text + each.deposedKey, maxLength: 6 });
  const stateOf = (list) => {
    const state = new State();
    for (const { address, object, deposedKey } of list) state.setObject(address, BUILTIN, object, deposedKey);
    return state;
  };
  const property = fc.property(entries, (list) => {
    const text = format(stateOf(list));
    const read = unwrap(parse(text)).state;
    expect(sameState(read, stateOf(list))).toBe(true);
    expect(format(read)).toBe(text);
    expect(format(stateOf(list.toReversed()))).toBe(text);
    for (const { address, deposedKey, object } of list) {
      const instance = read.instance(address);
      const { attributes: _, identity: __, ...facts } = object;
      expect(deposedKey ? instance.deposed.get(deposedKey) : instance.current).toMatchObject(facts);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 60 });
});

test("an infinite number does not keep the state from being written", () => {
  const state = new State();
  state.outputs.set("o", { value: numberValue(-Infinity), sensitive: false });
  expect(sameState(unwrap(parse(format(state))).state, state)).toBe(true);
});

test("flat attributes and a provider address from Terraform 0.12 are kept", () => {
  const text = withResource({ provider: "provider.aws.west" }, { attributes_flat: { id: "i", "tags.%": "0" } });
  const { state } = unwrap(parse(text));
  expect(state.instance(at("a.b")).provider.text).toBe('provider["registry.terraform.io/-/aws"].west');
  expect(JSON.parse(format(state)).resources[0].instances).toEqual([
    {
      schema_version: 0,
      attributes_flat: { id: "i", "tags.%": "0" },
      sensitive_attributes: [],
      identity_schema_version: 0,
    },
  ]);
});

test("a file cut short anywhere is refused without being quoted", () => {
  const text = recorded("state.json").trimEnd();
  const property = fc.property(fc.nat(text.length - 1), (length) => {
    const { ok, diagnostics } = parse(text.slice(0, length));
    expect([ok, diagnostics[0].summary, diagnostics[0].range]).toEqual([false, "Corrupt state", undefined]);
    expect(diagnostics[0].detail).not.toContain("hidden");
  });
  fc.assert(property, { seed: 1 });
  expect(complaint('{\n  "version": 4,\n')).toMatch(/breaks off at line 3/);
});

test.each([
  ["[]", /no "version"/],
  ['{"version": 5, "terraform_version": "2.0.0"}', /version 5, written by Terraform 2.0.0.*newer format/],
  ['{"version": 2}', /version 2.*upgrades it/],
  ['{"version": 4,\n<<<<<<< HEAD\n}', /line 2, column 1/],
  ['{"version": 4, "serial": -1}', /serial must be a whole number/],
  ['{"version": 4, "outputs": {"o": {"value": [], "type": "string"}}}', /outputs.o.value is not of the type/],
  [withResource({ mode: "other" }), /resources\[0\].mode must be one of/],
  [withResource({ module: "module" }), /resources\[0\].module is not the address/],
  [withResource({ module: "module.m[*]" }), /resources\[0\].module is not the address/],
  [withResource({ provider: "" }), /resources\[0\].provider is not the address/],
  [withResource({}, {}, {}), /lists a.b twice/],
  [withResource({}, { index_key: true }), /instances\[0\].index_key must be a string or a number/],
  [withResource({}, { private: "!" }), /private must be base64/],
  [withResource({}, { sensitive_attributes: [[{}]] }), /sensitive_attributes must hold attribute paths/],
])("%s is refused", (text, expected) => {
  expect(complaint(text)).toMatch(expected);
});
