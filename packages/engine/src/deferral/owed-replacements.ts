import { compareInstances, type InstanceAddress } from "@planwalk/addrs/internal";
import { isAmong } from "@planwalk/deferring/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { Change, Plan } from "@planwalk/plans";
import { addTo } from "../basics/multimap.ts";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import type { ObjectsBehind } from "./deferred-objects.ts";
import type { HoldingRule } from "./held-steps.ts";
import type { StepIndex } from "./step-index.ts";

/** The changes of this plan that fire an instance's `replace_triggered_by`, by the instance's address. */
export type Triggers = ReadonlyMap<string, { readonly address: InstanceAddress; readonly firing: readonly Change[] }>;

/** Rule: the trigger of `replace_triggered_by` waits with the instance that it would replace. */
export function waitingTriggers(index: StepIndex, objectsOf: ObjectsBehind, triggers: Triggers): HoldingRule {
  return {
    stepsFor: (deferred) =>
      deferred.action === "delete"
        ? []
        : objectsOf(deferred).flatMap(({ address }) =>
            (triggers.get(address.text)?.firing ?? []).map((trigger) => index.applying(trigger.address)),
          ),
  };
}

/** Rule: if a trigger could not wait, what it would replace is tainted when it is applied. These are those instances. */
export function owedReplacements(
  { blocks }: Program,
  triggers: Triggers,
  { changes, deferred }: Pick<Plan, "changes" | "deferred">,
): Outcome<InstanceAddress[]> {
  if (triggers.size === 0) return ok([]);
  const goingAhead = new Set(changes);
  const isDeferred = isAmong(deferred.flatMap(({ change }) => (change.deposedKey === undefined ? change.address : [])));
  const owed = [...triggers.values()].flatMap(({ address, firing }) => {
    const trigger = firing.find((change) => goingAhead.has(change));
    return trigger && isDeferred(address) ? [{ address, trigger }] : [];
  });
  const errors = owed.flatMap(({ address, trigger }) => {
    const block = blocks.get(address.configText);
    if (!block || !hasDestroyProvisioner(block)) return [];
    const detail =
      `${address.text} is deferred until ${trigger.address.text} has been applied, which triggers its replacement. To owe that ` +
      "across rounds it would have to be tainted, and its destroy-time provisioner would not run. " +
      `Apply with -target='${trigger.address.text}' first, and then with -replace='${address.text}'.`;
    return { ...error("A triggered replacement cannot wait", detail, block.resource.range), address: address.text };
  });
  return errors.length > 0 ? failed(errors) : ok(owed.map(({ address }) => address).sort(compareInstances));
}

export function hasDestroyProvisioner({ provisioners }: Block): boolean {
  return provisioners.some(({ block }) => block.when === "destroy");
}

/** A whole resource may trigger a whole resource. One trigger that is not applied fires again in the next plan. */
const MOST_TRIGGERS = 10;

/** Gives each trigger the list of what it replaces, for the apply. Only a replacement that is owed needs all its triggers. */
export function withTriggered(
  changes: readonly Change[],
  triggers: Triggers,
  owed: readonly InstanceAddress[],
): readonly Change[] {
  const isOwed = isAmong(owed);
  const triggered = new Map<Change, InstanceAddress[]>();
  for (const { address, firing } of triggers.values())
    for (const change of isOwed(address) ? firing : firing.slice(0, MOST_TRIGGERS)) addTo(triggered, change, address);
  return changes.map((change) => (triggered.has(change) ? { ...change, triggers: triggered.get(change) } : change));
}
