import { readFileSync } from "node:fs";
import { parseInstanceAddress, parseProviderAddress } from "@planwalk/addrs/internal";
import type { Outcome } from "@planwalk/diagnostics";
import { blockSchema, type ResourceSchema } from "@planwalk/schema";
import { dynamicType, stringType } from "@planwalk/values";
import { parseStateFile } from "../index.ts";

export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}

export const at = (text: string) => unwrap(parseInstanceAddress(text));
export const BUILTIN = unwrap(parseProviderAddress('provider["terraform.io/builtin/terraform"]'));

const ANY = { type: dynamicType, optional: true };

export const DATA_SCHEMA: ResourceSchema = {
  version: 0,
  block: blockSchema({ attributes: { id: { type: stringType }, input: ANY, output: ANY, triggers_replace: ANY } }),
};

/** Written by Terraform 1.15.5: a state of `terraform_data` resources, and its `show -json`. */
export const recorded = (name: "state.json" | "show.json") =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const recordedState = () => unwrap(parseStateFile({ name: "terraform.tfstate", text: recorded("state.json") }));
