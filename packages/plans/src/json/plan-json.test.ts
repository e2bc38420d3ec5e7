import { parseModuleAddress } from "@planwalk/addrs";
import { blockSchema } from "@planwalk/schema";
import {
  attributeStep,
  fromPlain,
  indexStep,
  listType,
  nullValue,
  stringType,
  unknownValue,
} from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { planToJson, summarizePlan } from "../index.ts";
import { at, change, data, plan, secret, unwrap, ZONES_UNKNOWN } from "../testing/samples.ts";

const json = (fields = {}) => unwrap(planToJson(plan(fields)));
const addresses = (items) => items?.map(({ address }) => address);

test("an empty plan has no empty sections", () => {
  expect(json()).toEqual({
    format_version: "1.2",
    terraform_version: "1.15.5",
    planned_values: { root_module: {} },
    timestamp: "2030-01-02T03:04:05Z",
    applyable: true,
    complete: true,
    errored: false,
  });
});

test("unknown parts are left out of a value and shown in its masks", () => {
  const input = { list: [unknownValue(), secret(1)], later: unknownValue(listType(stringType)), empty: {} };
  const replaced = change("module.m[0].terraform_data.a[1]", "delete-then-create", {
    previousAddress: at("terraform_data.old"),
    after: data({ id: unknownValue(stringType), input }),
    replacePaths: [[attributeStep("input"), indexStep(0)]],
    reason: "replace_because_cannot_update",
  });
  expect(json({ changes: [replaced] }).resource_changes).toEqual([
    {
      address: "module.m[0].terraform_data.a[1]",
      previous_address: "terraform_data.old",
      module_address: "module.m[0]",
      mode: "managed",
      type: "terraform_data",
      name: "a",
      index: 1,
      provider_name: "terraform.io/builtin/terraform",
      change: {
        actions: ["delete", "create"],
        before: { id: "i", input: null, output: null, triggers_replace: null },
        after: { input: { list: [null, 1], empty: {} }, output: null, triggers_replace: null },
        after_unknown: { id: true, input: { list: [true, false], later: true, empty: {} } },
        before_sensitive: {},
        after_sensitive: { input: { list: [false, true], later: [], empty: {} } },
        replace_paths: [["input", 0]],
      },
      action_reason: "replace_because_cannot_update",
    },
  ]);
});

test("the schema makes an attribute sensitive without a mark", () => {
  const schema = { version: 0, block: blockSchema({ attributes: { key: { type: stringType, sensitive: true } } }) };
  const changes = [change("a.b", "create", { after: fromPlain({ key: "k" }) })];
  expect(json({ changes, schemas: () => schema }).resource_changes[0].change.after_sensitive).toEqual({ key: true });
  expect(planToJson(plan({ changes, schemas: () => undefined })).diagnostics).toMatchObject([{ address: "a.b" }]);
});

test("bookkeeping is not reported, and what leaves the state has no planned value", () => {
  const changes = [
    change("data.a.dropped", "delete"),
    change("data.a.kept", "no-op"),
    change("data.a.later", "read"),
    change("a.forgotten", "forget"),
    change("a.gone", "delete"),
    change("a.same", "no-op"),
    change("module.m.module.n.a.new", "create-then-delete", { importing: { id: "i" } }),
  ];
  const { resource_changes, planned_values } = json({ changes });
  expect(addresses(resource_changes)).toEqual(changes.slice(2).map(({ address }) => address.text));
  expect(addresses(planned_values.root_module.resources)).toEqual(["a.forgotten", "a.same", "data.a.later"]);
  expect(planned_values.root_module.resources[0]).not.toHaveProperty("values");
  expect(addresses(planned_values.root_module.child_modules[0].child_modules)).toEqual(["module.m.module.n"]);
  expect(summarizePlan(plan({ changes }))).toEqual({ add: 1, change: 0, remove: 2, import: 1, forget: 1, deferred: 0 });
});

test("a mere move is drift only in a refresh-only plan", () => {
  const drift = [change("a.b", "no-op", { previousAddress: at("a.old") })];
  expect(addresses(json({ drift }).resource_drift)).toBeUndefined();
  expect(addresses(json({ drift, mode: "refresh-only" }).resource_drift)).toEqual(["a.b"]);
});

test("an output that was sensitive stays masked, and an unknown one has no value", () => {
  const output = { action: "update", before: nullValue(), sensitive: false, wasSensitive: true, deferred: false };
  const { output_changes, planned_values } = json({ outputs: [{ ...output, name: "o", after: unknownValue() }] });
  expect(output_changes).toEqual({
    o: { actions: ["update"], before: null, after_unknown: true, before_sensitive: true, after_sensitive: true },
  });
  expect(planned_values.outputs).toEqual({ o: { sensitive: true } });
});

test("deferrals name their causes, and a module is listed only if no change stands for it", () => {
  const causes = [ZONES_UNKNOWN, { kind: "provider", subject: "a.slow", unknowns: [] }];
  const fields = {
    deferred: [{ reason: "instance_count_unknown", change: change("module.m[*].a.b[*]", "create"), causes }],
    deferredModules: ["module.m[*]", "module.empty[*]"].map((text) => ({
      address: unwrap(parseModuleAddress(text)),
      causes,
    })),
  };
  const { deferred_changes, deferred_modules } = json(fields);
  expect(deferred_changes[0].resource_change).toMatchObject({ address: "module.m[*].a.b[*]", index_unknown: true });
  expect(deferred_changes[0].causes).toEqual([
    { address: "terraform_data.zones.output", range: { filename: "main.tf", start: { line: 2 } } },
    { address: "a.slow" },
  ]);
  expect(addresses(deferred_modules)).toEqual(["module.empty[*]"]);
  expect(summarizePlan(plan(fields)).deferred).toBe(2);
});
