import { covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import type { Value } from "@planwalk/values";
import type { OpenValues } from "./open-values.ts";

/** What the rounds so far have left for the next. */
export interface Unfinished {
  /** Deferred instances and unknown expansions. Any other instance that the state holds is finished. */
  readonly instances: readonly InstanceAddress[];
  /** The blocks, modules and outputs that must be evaluated again, by their addresses in the configuration. */
  readonly declarations: readonly string[];
}

/** By the addresses of the action and of the instance that fired it, with the place of its mention. */
export interface OwedAction {
  readonly action: string;
  readonly resource: string;
  readonly event: "after_create" | "after_update" | "before_create" | "before_update";
  readonly block: number;
  readonly index: number;
}

/** What the rounds of one run share. Each round takes one and gives the next, and a saved plan carries it. */
export interface Run {
  /** The round that this is for, from 1. */
  readonly round: number;
  /** Whether the rounds before have left nothing to do. */
  readonly isComplete: boolean;
  /** Absent in the first round, when everything is. */
  readonly unfinished?: Unfinished | undefined;
  /** What `plantimestamp()` gives, once the first round has been planned. */
  readonly timestamp?: Date | undefined;
  /** As the first round was planned. `"minimal"` reads only the objects that would change. */
  readonly refresh: boolean | "minimal";
  /** The addresses that are still to be replaced. */
  readonly replace: readonly string[];
  /** The actions whose triggers have been applied, and that have yet to run. */
  readonly owedActions?: readonly OwedAction[] | undefined;
  /** The `count` and `for_each` of finished expansions, and what impure functions made, with their marks. */
  readonly values: ReadonlyMap<string, Value>;
  /** Where unfinished objects were before an earlier round moved them, so that their own round can show it. */
  readonly movedFrom: ReadonlyMap<string, InstanceAddress>;
  /** The ephemeral resources that changes of different rounds read. Such a run needs `open`. */
  readonly sharedEphemerals: readonly string[];
  /** Only a run that stays in one process has it. */
  readonly open?: OpenValues | undefined;
  /** In a stack, the run of each component instance that a round has applied. */
  readonly components?: ReadonlyMap<string, Run> | undefined;
}

/** A run of which nothing has been planned. */
export const NEW_RUN: Run = {
  round: 1,
  isComplete: false,
  refresh: true,
  replace: [],
  values: new Map(),
  movedFrom: new Map(),
  sharedEphemerals: [],
};

/** Tells whether an instance is one of these, or one that their unknown expansions may turn out to have. */
export function isAmong(addresses: readonly InstanceAddress[]): (address: InstanceAddress) => boolean {
  const known = new Set(addresses.map(({ text }) => text));
  const patterns = new Map<string, InstanceAddress[]>();
  for (const pattern of addresses.filter(isPartlyExpanded)) {
    const ofBlock = patterns.get(pattern.configText) ?? [];
    patterns.set(pattern.configText, ofBlock);
    ofBlock.push(pattern);
  }
  return (address) =>
    known.has(address.text) || (patterns.get(address.configText)?.some((one) => covers(one, address)) ?? false);
}

/** The first round fixes the timestamp, and what was asked for. A later one takes them from the run alone. */
export function runToPlan(
  run: Run,
  {
    refresh = true,
    replace = [],
  }: { readonly refresh?: Run["refresh"] | undefined; readonly replace?: readonly string[] | undefined },
  now: Date,
): Run & { readonly timestamp: Date } {
  const timestamp = run.timestamp ?? new Date(Math.floor(now.getTime() / 1000) * 1000);
  return run.round === 1 ? { ...run, refresh, replace, timestamp } : { ...run, timestamp };
}
