import type { Outcome } from "@planwalk/diagnostics";
import { blockSchema } from "@planwalk/schema";
import {
  dynamicType,
  isMapping,
  objectValue,
  stringType,
  type Value,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import { type DataHandler, Rejection, Reported } from "../in-process/handlers.ts";
import { attributeOf, withAttributes } from "../in-process/objects.ts";

export interface RemoteStateRequest {
  /** Of the data source's instance. */
  readonly address?: string;
  readonly backend: string;
  /** Always an object, which may be empty. */
  readonly config: Value;
  readonly workspace: string;
}

/** Gives the root outputs of a state, or undefined if the workspace has none stored. */
export type RemoteStateReader = (
  request: RemoteStateRequest,
) => Promise<Outcome<ReadonlyMap<string, Value> | undefined>>;

/** `terraform_remote_state`: the outputs of another configuration. */
export function remoteState(readOutputs: RemoteStateReader): DataHandler {
  const block = blockSchema({
    attributes: {
      backend: { type: stringType, required: true, description: "The type of backend that keeps the state." },
      config: { type: dynamicType, optional: true, description: "The arguments of that backend, as an object." },
      defaults: { type: dynamicType, optional: true, description: "Values for outputs that the state lacks." },
      outputs: { type: dynamicType, computed: true, description: "The root outputs found in the state." },
      workspace: { type: stringType, optional: true, description: "The workspace to read, if not the default one." },
    },
  });

  async function read(config: Value, _running: unknown, address?: string): Promise<Value> {
    validate(config);
    const backend = attributeOf(config, "backend");
    if (backend.kind !== "string") throw new Rejection("Missing backend", '"backend" must name a backend.', "backend");
    const workspace = attributeOf(config, "workspace");
    const request = {
      address,
      backend: backend.value,
      config: objectValue(entriesOf(config, "config")),
      workspace: workspace.kind === "string" ? workspace.value : "default",
    };

    const stored = await readOutputs(request);
    if (!stored.ok) throw new Reported(stored.diagnostics);
    if (!stored.value) {
      throw new Rejection("Remote state not found", "The backend holds no state for this workspace.", "workspace");
    }
    const outputs = objectValue(new Map([...entriesOf(config, "defaults"), ...stored.value]));
    return withAttributes(config, [["outputs", withoutMarksDeep(outputs)]]);
  }

  return { schema: { version: 0, block }, validate, read };
}

function entriesOf(config: Value, name: string): ReadonlyMap<string, Value> {
  const value = attributeOf(config, name);
  return isMapping(value) ? value.entries : new Map();
}

function validate(config: Value): void {
  for (const name of ["config", "defaults"]) {
    const { kind } = attributeOf(config, name).type;
    if (kind !== "dynamic" && kind !== "object" && kind !== "map") {
      throw new Rejection("Invalid remote state argument", `"${name}" takes an object, not a ${kind}.`, name);
    }
  }
}
