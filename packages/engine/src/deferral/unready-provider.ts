import type { InstanceAddress } from "@planwalk/addrs";
import type { Deferral } from "@planwalk/deferring/internal";
import { memoised } from "@planwalk/eval/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { Program } from "../program/program.ts";
import type { ConfiguredProvider } from "../walk/configure.ts";
import { waitForUnknowns } from "./causes.ts";

const IMPURE_FUNCTIONS = /^(core::)?(timestamp|uuid|bcrypt)$/;

/** Why a provider must not be asked about real objects yet, if it must not. */
export type ProviderReadiness = (provider: ConfiguredProvider) => Deferral | undefined;

/**
 * Rule: a provider whose configuration is partly unknown is asked about real objects only in a later round. An older one
 * takes an unknown argument for one that is not set, and would talk to its default endpoint.
 */
export function providerReadiness(
  blocks: Program["blocks"],
  mode: Plan["mode"],
  changeOf: (address: InstanceAddress) => Change | undefined,
): ProviderReadiness {
  /** An object that is made from `timestamp()` or the like changes again in every round. */
  function isUnknownInEveryPlan(address: InstanceAddress): boolean {
    const block = blocks.get(address.configText);
    if (!block || changeOf(address)?.action === "create") return false;
    return (
      block.resource.ignoreChanges.length === 0 && block.body.calls.some(({ name }) => IMPURE_FUNCTIONS.test(name))
    );
  }

  return memoised(({ setup, unknowns, wait, isGiven }): Deferral | undefined => {
    const knowable = unknowns.filter(({ instance }) => !instance || !isUnknownInEveryPlan(instance));
    // Destroying and refreshing make nothing known.
    if (knowable.length === 0 || (mode !== "normal" && !isGiven)) return wait && { reason: "deferred_prereq", wait };
    const origin = { kind: "provider_config", subject: setup.address.text, range: setup.block?.range } as const;
    return { reason: "provider_config_unknown", wait: waitForUnknowns(origin, knowable, wait) };
  });
}
