import { stringifyJson } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { State, stateToJson } from "../index.ts";
import { DATA_SCHEMA, recorded, recordedState, unwrap } from "../testing/samples.ts";

test("state JSON is Terraform's, to the byte", () => {
  const json = unwrap(stateToJson(recordedState().state, () => DATA_SCHEMA));
  expect(`${stringifyJson(json, { escapeHtml: true })}\n`).toBe(recorded("show.json"));
});

test("an empty state has only a format version", () => {
  expect(unwrap(stateToJson(new State(), () => undefined))).toEqual({ format_version: "1.0" });
});
