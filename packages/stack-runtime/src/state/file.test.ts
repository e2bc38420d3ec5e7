import { parseStateFile } from "@planwalk/states";
import { expect, test } from "vitest";
import { decodeStackPlan, encodeStackPlan } from "../plan/saved.ts";
import { project, thing } from "../testing/project.ts";
import { formatStackState, parseStackState } from "./file.ts";
import { sameStackState } from "./stack-state.ts";

const stack = project(thing("a") + thing("b", { uses: "component.a.id", more: 'for_each = toset(["x.y"])' }));
const { plan } = await stack.apply();
const text = formatStackState({ lineage: "l", serial: 3, terraformVersion: "1.15.5", state: stack.state });
const changed = (edit) => {
  const record = JSON.parse(text);
  edit(record);
  return parseStackState({ name: "s", text: JSON.stringify(record) });
};

test("a state reads back, and each component's part is a version 4 state", () => {
  expect(sameStackState(changed(() => {}).value.state, stack.state)).toBe(true);
  const [, part] = JSON.parse(text).components;
  expect(part).toMatchObject({ address: 'component.b["x.y"]', dependencies: ["component.a"] });
  const own = parseStateFile({ name: "b", text: JSON.stringify(part.state) }).value.state;
  expect([...own.instances()].map(({ address }) => address.text)).toEqual(["cloud_thing.it"]);
  expect(parseStateFile({ name: "s", text }).ok).toBe(false);
});

test.each([
  ["Unsupported stack state format", (record) => Object.assign(record, { planwalk_stack_state: 2 })],
  ["Not a stack's state", (record) => Object.assign(record, { planwalk_stack_state: undefined, version: 4 })],
  ["Damaged stack state", (record) => Object.assign(record, { components: undefined })],
  ["Damaged stack state", (record) => record.components.push(record.components[0])],
  ["Damaged stack state", (record) => Object.assign(record.components[0], { address: "component.a[*]" })],
  ["Unsupported state format", (record) => Object.assign(record.components[0].state, { version: 5 })],
])("%s (%#)", (summary, edit) => {
  expect(changed(edit).diagnostics.map((one) => one.summary)).toEqual([summary]);
});

test("a saved plan that is cut short or changed anywhere is refused", () => {
  const bytes = encodeStackPlan({ plan, modules: [], serial: 0, workspace: "default", providerVersions: {} });
  expect(decodeStackPlan(bytes, "p").ok).toBe(true);
  for (let at = 0; at < bytes.length; at += 37) {
    expect(decodeStackPlan(bytes.subarray(0, at), "p").ok).toBe(false);
    expect(decodeStackPlan(bytes.with(at, bytes[at] ^ 1), "p").ok).toBe(false);
  }
});

test("unknown fields outlast an apply", async () => {
  const holders = (record) => [record, record.components[0], record.components[0].state];
  const read = changed((record) => {
    for (const [index, holder] of holders(record).entries()) holder.later = index;
  }).value;
  stack.state = read.state;
  await stack.apply();
  const written = JSON.parse(formatStackState({ ...read, state: stack.state }));
  expect(holders(written).map(({ later }) => later)).toEqual([0, 1, 2]);
});
