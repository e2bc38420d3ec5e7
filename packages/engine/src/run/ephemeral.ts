import { joinWaits, type Wait } from "@planwalk/deferring";
import type { Evaluated } from "@planwalk/eval";
import type { ProviderDeferral } from "@planwalk/providers";
import { checkPostconditions, evaluateArguments, type Instance, unknownInstance } from "./instance.ts";
import { mayAsk } from "./unknown-provider.ts";

/** Says what an ephemeral instance must wait for, given what its inputs wait for and what its provider has answered. */
type EphemeralDelay = (inputs: Wait | undefined, asked?: ProviderDeferral) => Wait | undefined;

/** Opens an ephemeral instance for the rest of the pass. One that has to wait is unknown. */
export async function openEphemeral(
  instance: Instance,
  delay: EphemeralDelay = (inputs) => inputs,
): Promise<Evaluated | undefined> {
  const { pass, subject, block, provider } = instance;
  const config = await evaluateArguments(instance);
  if (!config) return undefined;
  const wait = delay(joinWaits([config.wait, provider.wait]));
  if (wait) return { value: unknownInstance(block), wait };

  if (config.value.isWhollyKnown && !mayAsk(pass, provider)) return undefined;
  const opened = pass.run.take(await pass.ephemerals.open(subject, config.value));
  if (opened?.deferred) return { value: unknownInstance(block), wait: delay(undefined, opened.deferred) };
  const checked = opened && (await checkPostconditions(instance, opened.value));
  return opened && checked && { value: opened.value, wait: checked.wait };
}
