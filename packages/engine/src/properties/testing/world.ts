import type { InstanceAddress } from "@planwalk/addrs";
import type { Diagnostic } from "@planwalk/diagnostics";
import { components } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import { State, type StoredObject } from "@planwalk/states";
import { project } from "../../testing/project.ts";
import { Cloud, type CloudObject, FAILURE } from "./cloud.ts";

/** A project and the cloud that it manages. */
export function world(cloud = new Cloud(), state = new State()) {
  return { cloud, site: Object.assign(project("", { providers: { cloud: cloud.factory } }), { state }) };
}

export type World = ReturnType<typeof world>;

export interface Tracked {
  readonly id: string;
  readonly address: InstanceAddress;
  readonly isDeposed: boolean;
  readonly stored: StoredObject;
}

export function trackedIn(state: State): Tracked[] {
  return [...state.instances()]
    .filter(({ address }) => address.resource.mode === "managed")
    .flatMap(({ address, current, deposed }) =>
      [...(current ? [current] : []), ...deposed.values()].map((stored) => {
        return { id: (stored.attributes as unknown as CloudObject).id, address, isDeposed: stored !== current, stored };
      }),
    );
}

/** Of the object that a change starts from. */
export function idBefore({ before }: Change): string | undefined {
  const id = before.kind === "object" ? before.entries.get("id") : undefined;
  return id?.kind === "string" ? id.value : undefined;
}

/** All errors but the failures that were asked for. */
export function surprises(diagnostics: readonly Diagnostic[], expected: readonly string[] = []): string[] {
  return diagnostics
    .filter(({ severity, summary }) => severity === "error" && summary !== FAILURE && !expected.includes(summary))
    .map(({ summary, detail }) => `${summary}: ${detail}`);
}

/** Whether the stored dependencies of the current objects form a cycle, so that no order of destroying is right. */
export function dependsOnItself(state: State): boolean {
  const labelIn = (address: string) => /\.(t\d+)/.exec(address)?.[1];
  const current = trackedIn(state).filter(({ isDeposed }) => !isDeposed);
  const usedBy = ({ stored }: Tracked) =>
    current.filter(({ address }) => stored.dependencies.map(labelIn).includes(labelIn(address.configText)));
  return components(current, usedBy).some((members) => members.length > 1);
}
