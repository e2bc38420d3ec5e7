import type { InstanceAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import { error, failed, type OrFailed, ok } from "@planwalk/diagnostics/internal";
import type { Evaluated, UnknownExpansion } from "@planwalk/eval/internal";
import { type Plan, plannedVariables } from "@planwalk/plans/internal";
import type { InputValues } from "../basics/options.ts";
import { valueWhileDeferred } from "../deferral/uncomputed.ts";
import type { Block } from "../program/block.ts";
import { storedKeysIfUnknown } from "../stored/stored-keys.ts";
import { storedWalk } from "../stored/stored-walk.ts";
import { ABSENT } from "../stored/surplus.ts";
import { knownWalk, storedValues } from "../stored/values.ts";
import { type Opener, openEphemeral } from "../walk/ephemeral.ts";
import { withUnchangedFiles } from "../walk/file-digests.ts";
import { addressIn, type ExpandedBlock, type Instance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import type { Walk, WalkOptions } from "../walk/walk.ts";
import type { Progress } from "./progress.ts";

/** Why something was deferred is in the plan. Apply needs to know only that it was. */
const DEFERRED: Wait = { upstream: [] };

/** The expansions that apply has evaluated, by the address of the resource. */
export type Expansions = Map<string, ExpandedBlock>;

type Options = Omit<WalkOptions, "phase">;

export function applyOptions({ host }: Operation, plan: Plan, given: InputValues): Options {
  return {
    variables: new Map([...given, ...plannedVariables(plan)]),
    purpose: "apply",
    planTimestamp: plan.timestamp,
    files: withUnchangedFiles(host.functionHost, plan.fileDigests),
  };
}

/** A walk in which a resource is what has been applied. The steps see to it that nothing is read too early. */
export function applyWalk(
  operation: Operation,
  plan: Plan,
  options: Options,
  progress: Progress,
  expansions: Expansions,
): Walk {
  if (plan.mode === "destroy") return storedWalk(operation, plan.priorState, options);

  const planned = new Map<string, Evaluated>();
  for (const { address, after, deposedKey } of plan.changes)
    if (deposedKey === undefined) planned.set(address.text, { value: after });
  for (const { change, reason } of plan.deferred) {
    const schema = change.deposedKey === undefined && plan.schemas(change.provider.source, change.address.resource);
    if (schema)
      planned.set(change.address.text, { value: valueWhileDeferred(schema.block, reason, change), wait: DEFERRED });
  }
  const deferredModules = new Set(plan.deferredModules.map(({ address }) => address.text));
  const plannedOutputs = new Map(
    plan.outputs.flatMap(({ name, after, deferred }) => (after.isWhollyKnown || deferred ? [[name, after]] : [])),
  );

  const state = plan.priorState.clone();
  const stored = storedValues(state);
  const known = {
    state,
    seesSurplus: plan.mode === "refresh-only",
    isStored: ({ text }: InstanceAddress) => !planned.has(text),
    open: plan.complete ? openEphemeral : openOrDefer,
    valueAt(address: InstanceAddress, block: Block): Evaluated {
      const value = progress.values.get(address.text);
      if (value) return { value };
      return (
        planned.get(address.text) ?? (plan.priorState.instance(address)?.current ? stored(address, block) : ABSENT)
      );
    },
    expanded: (expanded: ExpandedBlock) => void expansions.set(addressIn(expanded, undefined).resourceText, expanded),
  };
  return knownWalk(operation, options, known, {
    failedCondition: plan.mode === "normal" ? "error" : "warning",

    alreadyDeferred: ({ text }) => (deferredModules.has(text) ? DEFERRED : planned.get(text)?.wait),
    adjustExpansion: plan.mode === "refresh-only" ? storedKeysIfUnknown(plan.previousRunState) : undefined,
    unknownExpansion: (unknown) => acceptUnknown(plan, unknown),
    plannedOutput: (name) => plannedOutputs.get(name),
  });
}

/** A plan does not list the openings that a provider deferred, so the provider may defer them again. */
function openOrDefer(opener: Opener, instance: Instance): Promise<OrFailed<Evaluated>> {
  const subject = { ...instance.subject, deferralAllowed: true };
  return openEphemeral(opener, { ...instance, subject }, (inputs, asked) =>
    asked || !instance.provider.isWhollyKnown ? DEFERRED : inputs,
  );
}

function acceptUnknown({ complete }: Plan, { by, range }: UnknownExpansion) {
  if (!complete) return ok(DEFERRED);
  return failed([
    error("Instances are no longer known", `Its ${by} was known when the plan was made. Make a new plan.`, range),
  ]);
}
