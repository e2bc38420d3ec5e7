import { NEW_RUN } from "@planwalk/deferring/internal";
import type { Outcome, SourceFile } from "@planwalk/diagnostics";
import { decodeSavedPlan, encodeSavedPlan, joinedBytes, type Plan } from "@planwalk/plans/internal";
import { State } from "@planwalk/states";
import type { StackConfig } from "../config/model.ts";
import { withoutResources } from "../plan/assemble.ts";

// Between a coordinator and a worker, plain facts go as a line of JSON. Values, states and runs follow it inside saved plans,
// whose format keeps them exactly.

export interface Parcel<Facts> {
  readonly facts: Facts;
  readonly plans?: readonly Plan[];
}

const NO_BASIS = { modules: [], lineage: undefined, serial: 0, workspace: "", providerVersions: {} };
const NEWLINE = 0x0a;

/** A plan that only carries something. */
export function carrying(parts: Partial<Plan>): Plan {
  const { priorState = new State(), run = NEW_RUN } = parts;
  return {
    ...withoutResources(),
    ...{ mode: "normal", complete: false, errored: false, applyable: false, timestamp: run.timestamp ?? new Date(0) },
    ...{ outputs: [], variables: new Map(), applyTimeVariables: [], targets: [], previousRunState: priorState },
    ...parts,
  };
}

export function pack<Facts>({ facts, plans = [] }: Parcel<Facts>): Uint8Array {
  const parts = plans.map((plan) => encodeSavedPlan({ ...NO_BASIS, plan }));
  // Both sides have the same files, so a range needs only the name of its own.
  const line = JSON.stringify([facts, parts.map(({ length }) => length)], (key, json) =>
    key === "file" ? json.name : json,
  );
  return joinedBytes([new TextEncoder().encode(`${line}\n`), ...parts]);
}

/** What reads the parcels about one configuration. They are sealed on their way, so their shapes are not checked. */
export function unpacking({
  folders,
}: Pick<StackConfig, "folders">): <Facts>(bytes: Uint8Array) => Required<Parcel<Facts>> {
  const files = new Map(folders.flatMap(({ files }) => files.map((file): [string, SourceFile] => [file.name, file])));
  const revive = (key: string, json: unknown) =>
    key === "file" ? (files.get(String(json)) ?? { name: json, text: "" }) : json;
  return (bytes) => {
    let offset = bytes.indexOf(NEWLINE) + 1;
    const [facts, lengths] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)), revive);
    const plans = (lengths as number[]).map((length) => {
      offset += length;
      return sure(decodeSavedPlan(bytes.subarray(offset - length, offset), "a worker's message")).plan;
    });
    return { facts, plans };
  };
}

/** For reading back what the other side has written. */
export function sure<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}
