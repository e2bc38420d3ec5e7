import type { InstanceAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import { error, failed, ok } from "@planwalk/diagnostics";
import type { Evaluated, Expanded, UnknownExpansion } from "@planwalk/eval";
import type { Plan } from "@planwalk/plans";
import { unknownValue } from "@planwalk/values";
import type { InputValues } from "../options.ts";
import type { Block } from "../program/block.ts";
import { openEphemeral } from "../run/ephemeral.ts";
import { withUnchangedFiles } from "../run/file-digests.ts";
import type { Instance } from "../run/instance.ts";
import { Pass } from "../run/pass.ts";
import type { Run } from "../run/run.ts";
import { storedPass } from "../stored/stored-pass.ts";
import { knownInstances, storedValues } from "../stored/values.ts";
import type { Progress } from "./progress.ts";

/** Why something was deferred is in the plan. Apply needs to know only that it was. */
const DEFERRED: Wait = { upstream: [] };

const ABSENT: Evaluated = { value: unknownValue(), isAbsent: true };

/** The expansions that apply has evaluated, by the address of the resource. */
export type Expansions = Map<string, Expanded>;

/** A pass in which a resource is what has been applied. The steps see to it that nothing is read too early. */
export function applyPass(run: Run, plan: Plan, given: InputValues, progress: Progress, expansions: Expansions): Pass {
  const options = {
    variables: new Map([...given, ...Array.from(plan.variables, ([name, value]) => [name, { value }] as const)]),
    purpose: "apply",
    planTimestamp: plan.timestamp,
    files: withUnchangedFiles(run.options.host.functionHost, plan.fileDigests),
  } as const;
  if (plan.mode === "destroy") return storedPass(run, plan.priorState, options);

  const planned = new Map<string, Evaluated>();
  for (const { address, after, deposedKey } of plan.changes)
    if (deposedKey === undefined) planned.set(address.text, { value: after });
  for (const { change } of plan.deferred)
    if (change.deposedKey === undefined) planned.set(change.address.text, { value: change.after, wait: DEFERRED });
  const deferredModules = new Set(plan.deferredModules.map(({ address }) => address.text));
  const settledOutputs = new Map(
    plan.outputs.flatMap(({ name, after, deferred }) => (after.isWhollyKnown || deferred ? [[name, after]] : [])),
  );

  const state = plan.priorState.clone();
  const stored = storedValues(state);
  const known = {
    state,
    isStored: ({ text }: InstanceAddress) => !planned.has(text),
    open: plan.complete ? openEphemeral : openOrDefer,
    valueAt(address: InstanceAddress, block: Block): Evaluated {
      const value = progress.values.get(address.text);
      if (value) return { value };
      return (
        planned.get(address.text) ?? (plan.priorState.instance(address)?.current ? stored(address, block) : ABSENT)
      );
    },
    expanded: (resource: string, expanded: Expanded) => void expansions.set(resource, expanded),
  };
  const pass: Pass = new Pass(run, {
    ...options,
    phase: {
      failedCondition: plan.mode === "normal" ? "error" : "warning",
      resource: (module, resource) => knownInstances(pass, module, resource, known),
      alreadyDeferred: ({ text }) => (deferredModules.has(text) ? DEFERRED : planned.get(text)?.wait),
      unknownExpansion: (unknown) => acceptUnknown(plan, unknown),
      settledOutput: (name) => settledOutputs.get(name),
    },
  });
  return pass;
}

/** A plan does not list the openings that a provider deferred, so the provider may defer them again. */
function openOrDefer(instance: Instance): Promise<Evaluated | undefined> {
  const subject = { ...instance.subject, deferralAllowed: true };
  return openEphemeral({ ...instance, subject }, (inputs, asked) =>
    asked || !instance.provider.isWhollyKnown ? DEFERRED : inputs,
  );
}

function acceptUnknown({ complete, mode }: Plan, { by, range }: UnknownExpansion) {
  if (!complete || mode === "refresh-only") return ok(DEFERRED);
  return failed([error(`${by} is no longer known`, "It was known when the plan was made. Make a new plan.", range)]);
}
