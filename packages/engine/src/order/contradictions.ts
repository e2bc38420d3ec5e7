import { components } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Program } from "../program/program.ts";
import { laterNames } from "./moved-blocks.ts";

/**
 * Rule: an object that is yet to change does not store a new reference that closes a cycle with the old ones. If its
 * change failed, nothing could tell later which of them it really uses.
 */
export function dropContradictions(program: Program, { changes, previousRunState }: Plan, state: State): void {
  const gaining = changes.flatMap((change) => {
    const object = change.action === "no-op" ? undefined : storedObjectIn(state, change);
    const before = storedObjectIn(previousRunState, change)?.dependencies;
    return object && before && object.dependencies.length > before.length ? [{ change, object, before }] : [];
  });
  if (gaining.length === 0) return;

  const cycleOf = cyclesOfBlocks(program, state);
  for (const { change, object, before } of gaining) {
    const cycle = cycleOf.get(change.address.configText);
    if (!cycle) continue;
    const dependencies = object.dependencies.filter((name) => cycleOf.get(name) !== cycle || before.includes(name));
    state.setObject(change.address, change.provider, { ...object, dependencies }, change.deposedKey);
  }
}

function cyclesOfBlocks(program: Program, state: State): Map<string, readonly string[]> {
  const stored = new Map<string, Set<string>>();
  for (const { address, current, deposed } of state.instances()) {
    const names = stored.get(address.configText) ?? new Set<string>();
    stored.set(address.configText, names);
    for (const object of [current, ...deposed.values()]) for (const name of object?.dependencies ?? []) names.add(name);
  }
  const namesOf = laterNames(program);
  const usedBy = (user: string) => [...(stored.get(user) ?? [])].flatMap(namesOf).map(({ block }) => block);
  const cycles = components(stored.keys(), usedBy).filter((blocks) => blocks.length > 1);
  return new Map(cycles.flatMap((blocks) => blocks.map((block) => [block, blocks] as const)));
}
