import { compareKeys, type InstanceAddress, type InstanceKey } from "@planwalk/addrs/internal";
import {
  compareStrings,
  type JsonObject,
  type LongText,
  stringifyJson,
  stringifyLongJson,
  typeToJson,
} from "@planwalk/values/internal";
import { storable } from "../object.ts";
import type { CheckResult, State, StateFile, StoredInstance, StoredOutput, StoredResource } from "../state.ts";
import { objectToRecord } from "./object-record.ts";

export const FORMAT_VERSION = 4;

/** The current object, whose key is undefined, and then the deposed ones in order. */
export function objectsOf(instance: StoredInstance) {
  const deposed = [...instance.deposed].sort(([a], [b]) => compareStrings(a, b));
  return instance.current ? [[undefined, instance.current] as const, ...deposed] : deposed;
}

export function objectRecords(instance: StoredInstance, key?: InstanceKey): JsonObject[] {
  if (instance.current && instance.deposed.size === 0) return [objectToRecord(instance.current, key)];
  return objectsOf(instance).map(([deposedKey, object]) => objectToRecord(object, key, deposedKey));
}

/** The file orders modules by their text, so `[10]` comes before `[2]`. */
function compareResources(a: InstanceAddress, b: InstanceAddress): number {
  return (
    compareStrings(a.module.text, b.module.text) ||
    compareStrings(a.resource.mode, b.resource.mode) ||
    compareStrings(a.resource.type, b.resource.type) ||
    compareStrings(a.resource.name, b.resource.name)
  );
}

function resourceToRecord({ module, resource }: InstanceAddress, stored: StoredResource): JsonObject {
  const sorted = [...stored.instances.values()].sort((a, b) => compareKeys(a.address.key, b.address.key));
  // As OpenTofu does, where each instance has picked an instance of its provider.
  const isPicked = sorted.some(({ provider }) => provider.key !== undefined);
  const instances = sorted.flatMap((instance) => {
    const records = objectRecords(instance, instance.address.key);
    return isPicked ? records.map((record) => ({ ...record, provider: instance.provider.text })) : records;
  });
  const { mode, type, name } = resource;
  const record = {
    mode,
    type,
    name,
    ...(!isPicked && { provider: stored.provider.text }),
    instances,
    ...stored.unknownFields,
  };
  return module.text === "" ? record : { module: module.text, ...record };
}

function resourcesToRecords(state: State): JsonObject[] {
  const resources: { address: InstanceAddress; stored: StoredResource }[] = [];
  for (const stored of state.resources()) {
    const [first] = stored.instances.values();
    if (first) resources.push({ address: first.address, stored });
  }
  resources.sort((a, b) => compareResources(a.address, b.address));
  return resources.map(({ address, stored }) => resourceToRecord(address, stored));
}

function outputToRecord({ value, sensitive }: StoredOutput): JsonObject {
  return { value: storable(value, value.type), type: typeToJson(value.type), ...(sensitive && { sensitive }) };
}

function checkToRecord(check: CheckResult): JsonObject {
  const objects = check.objects.map(({ address, status, failureMessages }) => ({
    object_addr: address,
    status,
    ...(failureMessages.length > 0 && { failure_messages: failureMessages }),
  }));
  return {
    object_kind: check.kind,
    config_addr: check.configAddress,
    status: check.status,
    objects: objects.length > 0 ? objects : null,
  };
}

/** The part of a version 4 file that describes the state itself, for formats that embed one. */
export function stateToRecord(state: State): JsonObject {
  const outputs = [...state.outputs].sort(([a], [b]) => compareStrings(a, b));
  const { top, outputs: outputFields, checks } = state.unknownFields;
  const checkRecords = checks?.results === state.checkResults ? checks.records : state.checkResults.map(checkToRecord);
  return {
    outputs: Object.fromEntries(
      outputs.map(([name, output]) => [name, { ...outputToRecord(output), ...outputFields?.get(name) }]),
    ),
    resources: resourcesToRecords(state),
    check_results: checkRecords.length > 0 ? checkRecords : null,
    ...top,
  };
}

const LAYOUT = { indent: 2, escapeHtml: true };

function fileToRecord({ terraformVersion, serial, lineage, state }: StateFile): JsonObject {
  return { version: FORMAT_VERSION, terraform_version: terraformVersion, serial, lineage, ...stateToRecord(state) };
}

/** The same bytes that Terraform would write. */
export function formatStateFile(file: StateFile): string {
  return `${stringifyJson(fileToRecord(file), LAYOUT)}\n`;
}

/** The same, for a state that may be too long for a string. With a large `expectedLength` it gives bytes, which saves memory. */
export function formatLongStateFile(file: StateFile, expectedLength?: number): LongText {
  return stringifyLongJson(fileToRecord(file), { ...LAYOUT, expectedLength });
}
