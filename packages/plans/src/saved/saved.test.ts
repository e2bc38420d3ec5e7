import { parseModuleAddress, parseTarget } from "@planwalk/addrs";
import { sameState } from "@planwalk/states";
import {
  attributeStep,
  formatPath,
  fromPlain,
  identical,
  indexStep,
  markedPaths,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSavedPlan, encodeSavedPlan, planToJson } from "../index.ts";
import { at, change, data, MAIN, plan, sampleState, secret, unwrap, ZONES_UNKNOWN } from "../testing/samples.ts";
import { values } from "../testing/values.ts";
import { looksLikeSavedPlan, seal } from "./envelope.ts";

const facts = { lineage: "l", serial: 7, workspace: "staging", providerVersions: { p: "1.0.0" } };
const save = (fields = {}) =>
  encodeSavedPlan({ ...facts, plan: plan(fields), modules: [{ path: "", dir: ".", files: [MAIN] }] });
const refusal = (bytes: Uint8Array) => decodeSavedPlan(bytes, "tfplan").diagnostics[0]?.summary;
const ascii = (text: string) => new TextEncoder().encode(text);

test("values keep their types, unknowns, refinements and sensitivity", () => {
  const any = values(fc.string({ unit: "grapheme", maxLength: 5 }));
  const property = fc.property(any, any, (before, after) => {
    const changes = [change("terraform_data.a", "update", { before, after })];
    const [read] = unwrap(decodeSavedPlan(save({ changes }), "tfplan")).plan.changes;
    expect(identical(read.before, before) && identical(read.after, after)).toBe(true);
    const marks = (value) => markedPaths(value, "sensitive").map(formatPath);
    expect([marks(read.before), marks(read.after)]).toEqual([marks(before), marks(after)]);
  });
  fc.assert(property, { seed: 2, numRuns: 80 });
});

test("every part of a plan survives, and it can be shown without providers", () => {
  const replaced = change('module.m["k"].terraform_data.a[0]', "create-then-delete", {
    previousAddress: at("terraform_data.old"),
    reason: "replace_because_cannot_update",
    replacePaths: [[attributeStep("input"), indexStep(1)]],
    private: Uint8Array.of(0, 10, 255),
    beforeIdentity: fromPlain({ key: "a" }),
    afterIdentity: fromPlain({ key: "b" }),
    importing: { identity: fromPlain({ key: "a" }) },
  });
  const causes = [ZONES_UNKNOWN];
  const state = sampleState();
  const original = plan({
    mode: "destroy",
    complete: false,
    changes: [replaced, change("terraform_data.b", "delete", { deposedKey: "00000001" })],
    drift: [change("terraform_data.c", "update", { after: data({ input: 1 }) })],
    deferred: [{ reason: "instance_count_unknown", change: change("terraform_data.a[*]", "create"), causes }],
    deferredModules: [{ address: unwrap(parseModuleAddress("module.n[*]")), causes }],
    outputs: [
      {
        name: "o",
        action: "update",
        before: fromPlain(1),
        after: fromPlain(2),
        sensitive: true,
        wasSensitive: false,
        deferred: true,
      },
    ],
    checks: state.checkResults,
    relevantAttributes: [{ resource: "terraform_data.c", path: [attributeStep("input")] }],
    variables: new Map([["v", secret("s")]]),
    applyTimeVariables: ["token"],
    targets: [unwrap(parseTarget("module.m"))],
    replace: [replaced.address],
    owedReplacements: [replaced.address],
    fileDigests: new Map([["a.txt", "00"]]),
    priorState: state,
  });
  const saved = unwrap(decodeSavedPlan(save(original), "tfplan"));
  expect(saved).toMatchObject({ ...facts, modules: [{ files: [MAIN] }] });
  expect(planToJson(saved.plan)).toEqual(planToJson(original));
  const { mode, timestamp, applyTimeVariables, targets, replace, outputs, owedReplacements, fileDigests } = original;
  expect(saved.plan).toMatchObject({
    mode,
    timestamp,
    applyTimeVariables,
    targets,
    replace,
    outputs,
    owedReplacements,
    fileDigests,
  });
  expect(saved.plan.changes[0].private).toEqual(replaced.private);
  expect([sameState(saved.plan.priorState, state), saved.plan.previousRunState.isEmpty]).toEqual([true, true]);
});

test("a plan with any byte changed, or cut short anywhere, is refused", () => {
  const bytes = save({ changes: [change("terraform_data.a", "create")] });
  const property = fc.property(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), (place, bits) => {
    expect(decodeSavedPlan(bytes.with(place, bytes[place] ^ bits), "tfplan").ok).toBe(false);
    expect(decodeSavedPlan(bytes.slice(0, place), "tfplan").ok).toBe(false);
  });
  fc.assert(property, { seed: 3 });
  expect(refusal(bytes.slice(0, -1))).toBe("Damaged saved plan");
});

test("other files are told apart", () => {
  expect(refusal(ascii("PK\x03\x04rest"))).toBe("Plan saved by another tool");
  expect(refusal(ascii("planwalk plan 1\nrest"))).toBe("Plan saved by another release");
  expect(refusal(ascii("planwalk plan 4\nrest"))).toBe("Plan saved by another release");
  expect(refusal(ascii('{"version": 4}'))).toBe("Not a saved plan");
  expect(refusal(seal([ascii("{}\n")]))).toBe("Damaged saved plan");
  expect([save(), ascii("PK\x03\x04"), ascii("{}")].map(looksLikeSavedPlan)).toEqual([true, true, false]);
});

test("saving an ephemeral value is a caller's bug", () => {
  expect(() => save({ variables: new Map([["v", withMarks(fromPlain("t"), ["ephemeral"])]]) })).toThrow(/ephemeral/);
});
