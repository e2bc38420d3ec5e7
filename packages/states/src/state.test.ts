import { blockSchema } from "@planwalk/schema";
import {
  fromPlain,
  identical,
  markedPaths,
  nullValue,
  stringType,
  unknownValue,
  withMarks,
} from "@planwalk/values/internal";
import { describe, expect, test } from "vitest";
import { decodeObject, State, sameState, stateToJson, storeObject } from "./index.ts";
import { at, BUILTIN, recordedState, unwrap } from "./testing/samples.ts";

const text = { type: stringType, optional: true };
const schema = {
  version: 2,
  block: blockSchema({
    attributes: { id: text, pin: { ...text, writeOnly: true }, word: { ...text, sensitive: true } },
  }),
  identity: { version: 1, block: blockSchema({ attributes: { key: text } }) },
};
const live = (attributes = {}) => ({
  value: fromPlain({ id: "i", pin: nullValue(stringType), word: "w", ...attributes }),
  status: "ready",
  dependencies: [],
  createBeforeDestroy: false,
});
const object = (attributes = {}) => storeObject(live(attributes), schema);

describe("a state", () => {
  test("keeps an instance for as long as it has any object", () => {
    const state = new State();
    const address = at("a.b[0]");
    state.setObject(address, BUILTIN, object());
    state.setObject(address, BUILTIN, object({ id: "old" }), "00000001");
    state.setObject(address, BUILTIN, undefined);
    expect([...state.instancesOf("a.b")].map((instance) => [...instance.deposed.keys()])).toEqual([["00000001"]]);
    state.setObject(address, BUILTIN, undefined, "00000001");
    expect(state.isEmpty).toBe(true);
  });

  test("is not changed through its clone, and any change makes them differ", () => {
    const { state } = recordedState();
    const address = at('terraform_data.keyed["b"]');
    const { current } = state.instance(address);
    const changes = [
      (copy) => copy.removeInstance(address),
      (copy) => copy.setObject(at('terraform_data.keyed["c"]'), BUILTIN, current),
      (copy) => copy.setObject(address, BUILTIN, { ...current, status: "tainted" }),
      (copy) => copy.setObject(address, BUILTIN, current, "00000001"),
      (copy) => copy.outputs.set("secret", { ...copy.outputs.get("secret"), sensitive: false }),
      (copy) => Object.assign(copy, { checkResults: [] }),
    ];
    for (const change of changes) {
      const copy = state.clone();
      change(copy);
      expect([sameState(state, copy), sameState(copy, state)]).toEqual([false, false]);
    }
    expect(sameState(state, recordedState().state)).toBe(true);
  });
});

describe("a stored object", () => {
  test("decodes to the value, marks and identity that were stored", () => {
    const original = { ...live({ id: withMarks(fromPlain("i"), ["sensitive"]) }), identity: fromPlain({ key: "k" }) };
    const decoded = unwrap(decodeObject({ ...storeObject(original, schema) }, schema));
    expect(identical(decoded.value, original.value) && identical(decoded.identity, original.identity)).toBe(true);
    expect(markedPaths(decoded.value, "sensitive")).toEqual([[{ kind: "attribute", name: "id" }]]);
  });

  test("holds neither unknown nor write-only values", () => {
    expect(object({ id: unknownValue(stringType), pin: "1234" }).attributes).toEqual({
      id: null,
      pin: null,
      word: "w",
    });
  });

  test("is not decoded by a schema of another version", () => {
    expect(decodeObject(object(), { ...schema, version: 3 }).diagnostics[0].detail).toMatch(
      /version 2.*has 3.*Refresh/,
    );
    expect(decodeObject(object(), { ...schema, version: 1 }).diagnostics[0].detail).toMatch(/newer provider/);
  });

  test("is shown with what its schema calls sensitive, and not at all without a schema", () => {
    const state = new State();
    state.setObject(at("a.b"), BUILTIN, object(), "00000001");
    const [shown] = unwrap(stateToJson(state, () => schema)).values.root_module.resources;
    expect(shown).toMatchObject({ sensitive_values: { word: true }, deposed_key: "00000001" });
    expect(stateToJson(state, () => undefined).diagnostics).toMatchObject([{ address: "a.b" }]);
  });
});
