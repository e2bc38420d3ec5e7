import { emptyDeferredModules, isReplace, type Plan } from "@planwalk/plans/internal";
import type { State } from "@planwalk/states";
import type { Fate } from "./progress.ts";
import type { View } from "./view.ts";

const MOST_LISTED = 20;

/** Where a run stands that has stopped short. */
export interface Standing {
  /** The last plan that was made. */
  readonly plan: Plan;
  /** Whether an apply began on that plan. */
  readonly wasApplied: boolean;
  readonly fates: ReadonlyMap<string, Fate>;
  readonly tainted: readonly string[];
  /** A sentence with the command that goes on. */
  readonly onward: string;
}

/** Says what was done, what is tainted, what was not reached, what is deferred, and how to go on. */
export function showWorkLeft(view: View, { plan, wasApplied, fates, tainted, onward }: Standing): void {
  const having = (...wanted: Fate[]) => [...fates].flatMap(([address, fate]) => (wanted.includes(fate) ? address : []));
  const notReached = plan.changes.flatMap(({ address: { text, resource }, action }) => {
    const fate = wasApplied ? fates.get(text) : undefined;
    const isLeft = isReplace(action)
      ? !fate || fate === "delete"
      : !fate && ["create", "update", "delete"].includes(action);
    return resource.mode === "managed" && isLeft ? text : [];
  });
  const deferred = [...plan.deferred.map(({ change }) => change), ...emptyDeferredModules(plan)].map(
    ({ address }) => address.text,
  );
  const unfinished = new Set([...notReached, ...deferred]);
  const lists = {
    done: having("create", "update", "delete").filter((address) => !unfinished.has(address)),
    failed: having("failed"),
    tainted,
    not_reached: notReached,
    deferred: [...new Set([...deferred, ...(wasApplied ? having("deferred") : [])])],
  };
  view.event("work_left", `The run stopped with work left. ${onward}`, { work: lists });
  view.line();
  view.line("The run stopped with work left.", "attention");
  for (const [name, addresses] of Object.entries(lists)) {
    if (addresses.length === 0 && name !== "done") continue;
    view.line(`  ${name.replace("_", " ")}: ${addresses.length}`);
    for (const address of addresses.slice(0, MOST_LISTED)) view.line(`    ${address}`);
    if (addresses.length > MOST_LISTED) view.line(`    and ${addresses.length - MOST_LISTED} more`);
  }
  view.line(onward);
}

export function taintedIn(state: State, prefix = ""): string[] {
  return [...state.instances()].flatMap(({ address, current }) =>
    current?.status === "tainted" ? prefix + address.text : [],
  );
}
