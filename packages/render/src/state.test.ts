import { readFileSync } from "node:fs";
import { blockSchema } from "@planwalk/schema";
import { parseStateFile } from "@planwalk/states";
import {
  dynamicType,
  fromPlain,
  listType,
  mapValue,
  nullValue,
  numberType,
  stringType,
  unknownValue,
} from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { escapeControls, renderOutputs, renderState, renderValue } from "./index.ts";
import { secret } from "./testing/samples.ts";

// The fixtures were written by Terraform 1.15.5: a state, and what `show` and `output` print for it.
const recorded = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const { state } = parseStateFile({ name: "state", text: recorded("state.json") }).value;
const any = { type: dynamicType };
const block = blockSchema({ attributes: { id: { type: stringType }, input: any, output: any, triggers_replace: any } });

test("a state and its outputs are laid out as Terraform lays them out", () => {
  expect(renderState(state, () => ({ version: 0, block }), { color: false }).value).toBe(recorded("show.txt"));
  expect(renderOutputs(state.outputs)).toBe(recorded("output.txt"));
});

test("a state cannot be shown under a schema of another version", () => {
  expect(renderState(state, () => ({ version: 1, block }), { color: false }).ok).toBe(false);
});

test.each([
  [nullValue(), "null"],
  [nullValue(stringType), "tostring(null)"],
  [nullValue(listType(numberType)), "tolist(null) /* of number */"],
  [mapValue(stringType, []), "tomap({})"],
  [fromPlain("a\nEOT"), "<<EOT_\na\nEOT\nEOT_"],
  [fromPlain('\t"é\x01\u200b😀'), '"\\t\\"é\\x01\\u200b😀"'],
  [fromPlain([secret(1), unknownValue()]), "[\n  (sensitive value),\n  (known after apply),\n]"],
])("a console value (%#)", (value, text) => {
  expect(renderValue(value)).toBe(text);
});

test("control characters and direction overrides are spelled out", () => {
  expect(escapeControls("a\x1b[2J\r\x9b\u202e\n\té")).toBe("a\\x1b[2J\\r\\u009b\\u202e\n\té");
});
