import { compareInstances } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { attributesOf, type PlainObject, plainObjectOf } from "@planwalk/eval/internal";
import { type Fields, isJsonArray, type Json, type Value } from "@planwalk/values/internal";
import { addressOf, isWithin } from "../edge/addresses.ts";
import type { PlannedChange } from "../edge/changes.ts";
import { readDocument, unreadable } from "./document.ts";
import { addressIn, maskedValue } from "./values.ts";

const OWN_ACTIONS = [
  "no-op",
  "create",
  "read",
  "update",
  "delete",
  "delete-then-create",
  "create-then-delete",
  "forget",
] as const;
const ACTIONS = [...OWN_ACTIONS, "create-then-forget", "forget-then-create", "open"] as const;

/** A change as plan JSON has it. The other tools have a few actions and reasons that Planwalk never plans. */
export interface WrittenChange extends Omit<PlannedChange, "action" | "reason"> {
  readonly action: (typeof ACTIONS)[number];
  readonly reason?: string;
}

/** A plan that was read from its JSON, with the queries of one that a workspace gives. */
export interface WrittenPlan {
  /** False if planning failed, so that changes may be missing. */
  readonly ok: boolean;
  readonly outputs: PlainObject;
  change(address: string): WrittenChange | undefined;
  changes(within?: string): WrittenChange[];
  deferred(within?: string): WrittenChange[];
}

/** Reads what `show -json` prints of a plan, from Terraform, OpenTofu or Planwalk. */
export function readPlan(text: string): Outcome<WrittenPlan> {
  return readDocument("readPlan", "a plan", text, (fields, json) => {
    if (json.planned_values === undefined) return unreadable("a plan", 'it has no "planned_values"');
    const changes = query(fields.objects("resource_changes"));
    const current = new Map(
      changes().flatMap((change) => (change.deposedKey ? [] : [[change.address, change] as const])),
    );
    const outputs = fields.object("output_changes");
    const kept = outputs.names().filter((name) => actionOf(outputs.object(name)) !== "delete");
    return ok({
      ok: !fields.flag("errored"),
      outputs: plainObjectOf(kept.map((name) => [name, afterOf(outputs.object(name))])),
      change: (address) => current.get(addressOf(address).text),
      changes,
      deferred: query(fields.objects("deferred_changes").map((deferred) => deferred.object("resource_change"))),
    });
  });
}

function query(records: readonly Fields[]): (within?: string) => WrittenChange[] {
  const entries = records.map((record) => ({ address: addressIn(record), change: changeOf(record) }));
  entries.sort((a, b) => compareInstances(a.address, b.address));
  return (within) => entries.filter(isWithin(within)).map(({ change }) => change);
}

function actionOf(change: Fields): WrittenChange["action"] {
  const words = change.strings("actions").join("-then-");
  return ACTIONS.find((action) => action === words) ?? change.reject("actions", "is not a known action");
}

const afterOf = (change: Fields) =>
  maskedValue(change.json("after"), change.json("after_sensitive"), change.json("after_unknown"));
const objectOf = (value: Value) => (value.kind === "null" ? null : attributesOf(value));

function changeOf(record: Fields): WrittenChange {
  const change = record.object("change");
  const [previousAddress, deposedKey, reason] = ["previous_address", "deposed", "action_reason"].map((name) =>
    record.string(name),
  );
  return {
    address: addressIn(record).text,
    ...(previousAddress && { previousAddress }),
    ...(deposedKey && { deposedKey }),
    action: actionOf(change),
    ...(reason && { reason }),
    before: objectOf(maskedValue(change.json("before"), change.json("before_sensitive"))),
    after: objectOf(afterOf(change)),
    replacePaths: change.list("replace_paths").map(pathText),
  };
}

/** The JSON does not tell an attribute from a key, so whatever could be a name is written as one. */
function pathText(path: Json): string {
  const stepText = (step: Json) =>
    typeof step === "string" && /^[a-z_][\w-]*$/i.test(step) ? `.${step}` : `[${JSON.stringify(step)}]`;
  return (isJsonArray(path) ? path : [path]).map(stepText).join("").replace(/^\./, "");
}
