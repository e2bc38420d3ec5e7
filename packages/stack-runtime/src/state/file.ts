import { isPartlyExpandedComponent, parseComponentAddress } from "@planwalk/addrs/internal";
import { error, type Failure, failed, type Outcome, ok, positionAt } from "@planwalk/diagnostics/internal";
import {
  State,
  type StateFile,
  type StoredOutput,
  type StoredText,
  stateFileFromRecord,
  stateFromRecord,
  stateToRecord,
  type UnknownFields,
} from "@planwalk/states/internal";
import {
  compareStrings,
  isJsonArray,
  isJsonObject,
  type Json,
  type LongText,
  parseLongJson,
  stringifyLongJson,
} from "@planwalk/values/internal";
import type { StackState, StoredComponent } from "./stack-state.ts";

// There is no member "version", so that nothing takes the file for the state of a root module.
const FORMAT_VERSION = 1;

export interface StackStateFile extends Omit<StateFile, "state"> {
  readonly state: StackState;
}

/** Bytes, if the text is too long for a string. */
export function formatStackState(file: StackStateFile): LongText {
  return stringifyLongJson(toRecord(file), { indent: 2 });
}

function toRecord({ terraformVersion, serial, lineage, state }: StackStateFile): Json {
  const components = [...state.components.values()].sort((a, b) => compareStrings(a.address.text, b.address.text));
  return {
    planwalk_stack_state: FORMAT_VERSION,
    terraform_version: terraformVersion,
    serial,
    lineage,
    outputs: valuesToRecord(state.outputs, state.unknownFields),
    components: components.map((component) => ({
      address: component.address.text,
      dependencies: component.dependencies,
      inputs: valuesToRecord(component.inputs, component.unknownFields),
      state: {
        version: 4,
        terraform_version: terraformVersion,
        serial: component.serial,
        lineage: component.lineage,
        ...stateToRecord(component.state),
      },
      ...component.unknownFields?.top,
    })),
    ...state.unknownFields?.top,
  };
}

/** Named values are written as the outputs of a version 4 state are. */
function valuesToRecord(values: ReadonlyMap<string, StoredOutput>, unknownFields: UnknownFields = {}): Json {
  const holder = new State();
  holder.unknownFields = unknownFields;
  for (const [name, value] of values) holder.outputs.set(name, value);
  return stateToRecord(holder).outputs ?? {};
}

function damaged(name: string, problem: string): Failure {
  return failed([error("Damaged stack state", `Cannot use ${name}: ${problem}. The file is left as it is.`)]);
}

export function parseStackState({ name, text }: StoredText): Outcome<StackStateFile> {
  const parsed = parseLongJson(text);
  if (!parsed.ok) {
    const { offset } = parsed;
    const place = typeof text === "string" ? `line ${positionAt({ name, text }, offset).line}` : `byte ${offset}`;
    return damaged(name, `it is not JSON from ${place} on`);
  }
  const record = isJsonObject(parsed.value) ? parsed.value : {};
  const { planwalk_stack_state: version, terraform_version: terraformVersion, serial, lineage, ...body } = record;
  const { outputs: storedOutputs, components: entries, ...top } = body;
  if (version === undefined && record.version !== undefined) {
    const detail = `${name} is the state of a root module. Keep the stack's state elsewhere, and adopt this one with "planwalk stack state push COMPONENT FILE".`;
    return failed([error("Not a stack's state", detail)]);
  }
  if (typeof version === "number" && version !== FORMAT_VERSION) {
    const detail = `${name} is in format version ${version}, and this release reads version ${FORMAT_VERSION}.`;
    return failed([error("Unsupported stack state format", detail)]);
  }
  const isCounted = typeof serial === "number" && Number.isSafeInteger(serial) && serial >= 0;
  if (version !== FORMAT_VERSION || !isCounted || typeof lineage !== "string" || typeof terraformVersion !== "string")
    return damaged(name, "it needs planwalk_stack_state, terraform_version, serial and lineage");
  if (!isJsonArray(entries)) return damaged(name, '"components" is not a list');

  const outputs = stateFromRecord({ outputs: storedOutputs ?? {} }, name);
  if (!outputs.ok) return outputs;
  const components = new Map<string, StoredComponent>();
  for (const entry of entries) {
    const component = readComponent(entry, name);
    if (!component.ok) return component;
    const address = component.value.address.text;
    if (components.has(address)) return damaged(name, `it has ${address} twice`);
    components.set(address, component.value);
  }
  const unknownFields = { top, outputs: outputs.value.unknownFields.outputs };
  return ok({
    terraformVersion,
    serial,
    lineage,
    state: { components, outputs: outputs.value.outputs, unknownFields },
  });
}

function readComponent(entry: Json, fileName: string): Outcome<StoredComponent> {
  const { address: written, dependencies, inputs = {}, state = null, ...top } = isJsonObject(entry) ? entry : {};
  const address = parseComponentAddress(typeof written === "string" ? written : "");
  if (!address.ok || isPartlyExpandedComponent(address.value))
    return damaged(fileName, "a component has no valid address");
  const name = `${address.value.text} in ${fileName}`;
  if (!isJsonArray(dependencies) || !dependencies.every((block) => typeof block === "string"))
    return damaged(name, '"dependencies" is not a list of strings');
  const values = stateFromRecord({ outputs: inputs }, name);
  if (!values.ok) return values;
  const own = stateFileFromRecord(state, name);
  if (!own.ok) return own;
  const { lineage, serial } = own.value;
  return ok({
    address: address.value,
    lineage,
    serial,
    state: own.value.state,
    inputs: values.value.outputs,
    dependencies,
    unknownFields: { top, outputs: values.value.unknownFields.outputs },
  });
}
