import { type InstanceAddress, parseStoredAddress } from "@planwalk/addrs/internal";
import { isAmong, NEW_RUN, type Run } from "@planwalk/deferring/internal";
import { type Change, hasDeferrals, isReplace, type Plan } from "@planwalk/plans/internal";
import type { PutOff } from "./put-off.ts";

/** What an apply did with its plan. */
export interface RoundOutcome {
  /** The changes that it has carried out. */
  readonly done: ReadonlySet<Change>;
  readonly putOff: PutOff;
  /** Triggered replacements that are neither done nor stored as a taint. */
  readonly owed: readonly InstanceAddress[];
  readonly values: Run["values"];
}

/** The run as a round leaves it. */
export function nextRun(plan: Plan, { done, putOff, owed, values }: RoundOutcome): Run {
  const { run = NEW_RUN } = plan;
  const deferred = [...plan.deferred, ...putOff.changes].map(({ change }) => change);
  const instances = [
    ...deferred.flatMap(({ address, deposedKey }) => (deposedKey === undefined ? address : [])),
    ...putOff.staleData,
  ];
  const declarations = new Set([
    ...[...deferred, ...plan.changes.filter((change) => change.keepsOldObject)].map(
      ({ address }) => address.configText,
    ),
    ...plan.deferredModules.map(({ address }) => address.path.text),
    ...plan.outputs.flatMap(({ name, deferred }) => (deferred ? `output.${name}` : [])),
    ...putOff.declarations,
  ]);
  const notDone = plan.replace.length > 0 ? plan.changes.filter((one) => isReplace(one.action) && !done.has(one)) : [];
  const isUnfinished = isAmong(instances);
  const isOwed = isAmong([...instances, ...notDone.map(({ address }) => address)]);
  const moved = [...run.movedFrom].filter(([to]) => {
    const address = parseStoredAddress(to);
    return address.ok && isUnfinished(address.value);
  });
  return {
    ...run,
    round: run.round + 1,
    isComplete: !hasDeferrals(plan) && putOff.changes.length === 0,
    unfinished: { instances, declarations: [...declarations] },
    timestamp: plan.timestamp,
    replace: [...new Set([...plan.replace.filter(isOwed), ...owed].map(({ text }) => text))],
    values,
    movedFrom: new Map(moved),
  };
}
