import { compareInstances, type InstanceAddress } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { attributesOf, type PlainObject, plainObjectOf, UNKNOWN } from "@planwalk/eval/internal";
import { type StoredInstance, schemalessValue, stateFileFromRecord } from "@planwalk/states/internal";
import type { Fields } from "@planwalk/values/internal";
import { addressOf, isWithin } from "../edge/addresses.ts";
import { outputsOf, type StateInstance, type WorkspaceState } from "../edge/state.ts";
import { readDocument, unreadable } from "./document.ts";
import { addressIn, maskedValue } from "./values.ts";

/** A state that was read from its text, with the queries of one that an apply gives. */
export type WrittenState = Pick<WorkspaceState, "outputs" | "instance" | "instances">;

interface Entry extends Omit<StateInstance, "address"> {
  readonly address: InstanceAddress;
}

/** Reads a state file, or what `show -json` prints of a state, from Terraform, OpenTofu or Planwalk. */
export function readState(text: string): Outcome<WrittenState> {
  return readDocument("readState", "a state", text, (fields, json) => {
    if (json.planned_values !== undefined) return unreadable("a state", "it is a plan, which readPlan reads");
    if (json.format_version !== undefined) {
      const stray = fields.names().find((name) => !SHOWN_FIELDS.includes(name));
      if (stray && json.values === undefined) return unreadable("a state", 'it has no "values"');
      return ok(shownState(fields.object("values")));
    }
    const file = stateFileFromRecord(json, "The text");
    if (!file.ok) return file;
    const { state } = file.value;
    return ok(queries(outputsOf(state), Array.from(state.instances(), storedEntry)));
  });
}

/** All that an empty state may be shown with. */
const SHOWN_FIELDS = ["format_version", "terraform_version", "checks"];

function storedEntry({ address, current }: StoredInstance): Entry {
  const values = current?.attributes === undefined ? UNKNOWN : attributesOf(schemalessValue(current));
  return { address, tainted: current?.status === "tainted", values };
}

function shownState(values: Fields): WrittenState {
  const entries = new Map<string, Entry>();
  for (const resource of resourcesIn(values.object("root_module"))) {
    const address = addressIn(resource);
    if (resource.string("deposed_key") === "") {
      const object = maskedValue(resource.json("values"), resource.json("sensitive_values"));
      entries.set(address.text, { address, tainted: resource.flag("tainted"), values: attributesOf(object) });
    } else if (!entries.has(address.text)) entries.set(address.text, { address, tainted: false, values: UNKNOWN });
  }
  const outputs = values.object("outputs");
  const outputOf = (output: Fields) => maskedValue(output.json("value"), output.flag("sensitive"));
  return queries(plainObjectOf(outputs.names().map((name) => [name, outputOf(outputs.object(name))])), [
    ...entries.values(),
  ]);
}

function resourcesIn(module: Fields): Fields[] {
  return [...module.objects("resources"), ...module.objects("child_modules").flatMap(resourcesIn)];
}

function queries(outputs: PlainObject, entries: readonly Entry[]): WrittenState {
  const sorted = entries.toSorted((a, b) => compareInstances(a.address, b.address));
  const plain = (entry: Entry): StateInstance => ({ ...entry, address: entry.address.text });
  const byAddress = new Map(sorted.map((entry) => [entry.address.text, plain(entry)]));
  return {
    outputs,
    instance: (address) => byAddress.get(addressOf(address).text),
    instances: (within) => sorted.filter(isWithin(within)).map(plain),
  };
}
