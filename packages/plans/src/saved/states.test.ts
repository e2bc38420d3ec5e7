import { BUILTIN_PROVIDER, providerAddress, ROOT_PATH } from "@planwalk/addrs";
import { blockSchema } from "@planwalk/schema";
import { formatStateFile, State, storeObject } from "@planwalk/states";
import {
  fromPlain,
  markedPaths,
  Numbers,
  nullValue,
  numberType,
  numberValue,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSavedPlan, encodeSavedPlan } from "../index.ts";
import { at, change, data, plan, unwrap } from "../testing/samples.ts";
import { values } from "../testing/values.ts";

const { attributes } = plan().schemas().block;
const SCHEMA = {
  version: 3,
  block: blockSchema({
    attributes: { ...Object.fromEntries(attributes), output: { ...attributes.get("output"), writeOnly: true } },
  }),
  identity: { version: 2, block: blockSchema({ attributes: { key: { type: numberType, required: true } } }) },
};
const PROVIDERS = [undefined, "other"].map((alias) => providerAddress(ROOT_PATH, BUILTIN_PROVIDER, alias));

const save = (fields) =>
  encodeSavedPlan({
    plan: plan({ ...fields, schemas: () => SCHEMA }),
    modules: [],
    lineage: "l",
    serial: 1,
    workspace: "default",
    providerVersions: {},
  });
const reread = (fields) => unwrap(decodeSavedPlan(save(fields), "tfplan")).plan;
const text = (state) => formatStateFile({ lineage: "l", serial: 1, terraformVersion: "1", state });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const seldom = (arbitrary) => fc.oneof(fc.constant(undefined), fc.constant(undefined), arbitrary);

const numbers = fc.constantFrom(
  ...[7, 2 ** 62, -0, 0.1].map(fromPlain),
  numberValue(Numbers.parse("0.000000000931322574615478515625")),
);
const objects = fc.record({
  value: fc.oneof(values(fc.string({ maxLength: 3 })), numbers).map((input) => data({ id: "i", input, output: "w" })),
  status: fc.constantFrom("ready", "tainted"),
  private: maybe(fc.uint8Array({ maxLength: 3 })),
  identity: seldom(numbers.map((key) => fromPlain({ key }))),
  dependencies: fc.subarray(["terraform_data.x", "terraform_data.y"]),
  createBeforeDestroy: fc.boolean(),
});

/** What became of one instance between the previous run and the plan. */
const histories = fc.record({
  address: fc.constantFrom("terraform_data.c[0]", "terraform_data.c[1]", "terraform_data.c[2]", "module.m.a_b.c"),
  object: objects,
  deposed: seldom(objects),
  drifted: seldom(objects),
  past: fc.constantFrom("kept", "kept", "moved", "imported", "vanished"),
  before: fc.constantFrom("stored", "stored", "stored", "unmarked", "other", "unplanned"),
  providers: fc.tuple(fc.constantFrom(...PROVIDERS), fc.constantFrom(...PROVIDERS)),
});

function planOf(instances) {
  const [previousRunState, priorState] = [new State(), new State()];
  const [changes, drift] = [[], []];
  for (const { address, object, deposed, drifted, past, before, providers } of instances) {
    const [oldProvider, provider] = providers;
    const previousAddress = at(past === "moved" ? `module.old.${address}` : address);
    const refreshed = past === "vanished" ? undefined : (drifted ?? object);
    if (past !== "imported") previousRunState.setObject(previousAddress, oldProvider, storeObject(object, SCHEMA));
    priorState.setObject(at(address), provider, refreshed && storeObject(refreshed, SCHEMA));

    const value = refreshed?.value ?? nullValue();
    const fields = { provider, previousAddress };
    if (refreshed !== object) drift.push(change(address, "update", { ...fields, before: object.value, after: value }));
    const sides = { stored: value, unmarked: withoutMarksDeep(value), other: data({ id: "other" }) };
    if (before !== "unplanned") changes.push(change(address, "update", { ...fields, before: sides[before] }));
    if (!deposed) continue;
    previousRunState.setObject(previousAddress, oldProvider, storeObject(deposed, SCHEMA), "00000001");
    priorState.setObject(at(address), provider, storeObject(deposed, SCHEMA), "00000001");
    changes.push(change(address, "delete", { ...fields, deposedKey: "00000001", before: deposed.value }));
  }
  return { previousRunState, priorState, changes: changes.reverse(), drift };
}

test("both states are written alike after saving, whatever the changes hold of them", () => {
  const outline = ({ address, previousAddress, deposedKey, provider, before }) =>
    [address.text, previousAddress.text, deposedKey, provider.text, markedPaths(before, "sensitive").length].join();
  const summary = ({ previousRunState, priorState, changes, drift }) => ({
    previous: text(previousRunState),
    prior: text(priorState),
    changes: [...changes, ...drift].map(outline),
  });
  const property = fc.property(
    fc.uniqueArray(histories, { selector: ({ address }) => address, maxLength: 3 }),
    (instances) => {
      const original = planOf(instances);
      expect(summary(reread(original))).toEqual(summary(original));
    },
  );
  fc.assert(property, { seed: 5, numRuns: 100 });
});

test("an object that a change holds is saved once", () => {
  const kept = change("terraform_data.a", "no-op", { before: data({ id: "only-once" }) });
  const priorState = new State();
  const live = { value: kept.before, status: "ready", dependencies: [], createBeforeDestroy: false };
  priorState.setObject(kept.address, kept.provider, storeObject(live, SCHEMA));
  expect(new TextDecoder().decode(save({ changes: [kept], priorState })).match(/only-once/g)).toHaveLength(1);
});

test("a resource keeps its provider when an instance that was stored earlier has another", () => {
  const priorState = new State();
  const changes = PROVIDERS.map((provider, key) => change(`terraform_data.c[${key}]`, "no-op", { provider }));
  for (const { address, provider, before } of changes.toReversed()) {
    const live = { value: before, status: "ready", dependencies: [], createBeforeDestroy: false };
    priorState.setObject(address, provider, storeObject(live, SCHEMA));
  }
  expect(text(reread({ changes, priorState }).priorState)).toBe(text(priorState));
});
