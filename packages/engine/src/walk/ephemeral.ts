import { joinWaits, type Wait } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Evaluated } from "@planwalk/eval/internal";
import type { ProviderDeferral } from "@planwalk/providers/internal";
import { checkPostconditions, evaluateArguments, type Instance, unknownInstance } from "./instance.ts";
import { mayAsk } from "./unknown-provider.ts";
import type { Walk } from "./walk.ts";

/** Says what an ephemeral instance must wait for, given what its inputs wait for and what its provider has answered. */
type WaitOf = (inputs: Wait | undefined, asked?: ProviderDeferral) => Wait | undefined;

export type Opener = Pick<Walk, "ephemerals" | "memory">;

/** Opens an ephemeral instance for the rest of the walk, unless the run has it open. One that has to wait is unknown. */
export async function openEphemeral(
  { ephemerals, memory }: Opener,
  instance: Instance,
  waitOf: WaitOf = (inputs) => inputs,
): Promise<OrFailed<Evaluated>> {
  const { site, subject, block, provider } = instance;
  const kept = memory?.recall(subject.address.text);
  if (kept) return { value: kept };
  const config = await evaluateArguments(instance);
  if (!config) return FAILED;
  const wait = waitOf(joinWaits([config.wait, provider.wait]));
  if (wait) return { value: unknownInstance(block), wait };
  if (!provider.isWhollyKnown && subject.deferralAllowed && !provider.refusal) return { value: unknownInstance(block) };

  if (config.value.isWhollyKnown && !mayAsk(provider, site.reporter)) return FAILED;
  const opened = site.reporter.take(await ephemerals.open(subject, config.value));
  if (opened && opened.deferred) return { value: unknownInstance(block), wait: waitOf(undefined, opened.deferred) };
  const checked = opened && (await checkPostconditions(instance, opened.value));
  if (opened && checked && opened.value.isWhollyKnown) memory?.keep(subject.address.text, opened.value);
  return opened && checked && { value: opened.value, wait: checked.wait };
}
