import { joinWaits, type Wait } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { type Evaluated, evaluateBody, mootSite } from "@planwalk/eval/internal";
import { repetitionOfKey } from "@planwalk/instances/internal";
import { planInstance, planRead, validateInstance } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { blockType } from "@planwalk/schema/internal";
import { nullValue, type Value } from "@planwalk/values";
import { desiredOf, type Instance, unknownInstance } from "../walk/instance.ts";
import type { Ledger } from "./ledger.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { checkTriggers } from "./triggers.ts";

/**
 * Plans what holds for every instance of an unknown expansion, so that mistakes show in this round. Conditions are
 * not checked, since there may turn out to be no instances.
 */
export async function planPlaceholder(
  { ledger }: Planning,
  instance: Instance,
  inputs: Wait | undefined,
): Promise<OrFailed<Evaluated>> {
  const { site, block, subject, provider } = instance;
  const config = await evaluateBody(site, block.body);
  const change =
    (config && (await placeholderChange(instance, config.value))) || (site.isMoot && blankChange(instance));
  const wait = joinWaits([site.wait, config ? config.wait : undefined, inputs, provider.wait]);
  if (!change) return FAILED;
  if (!wait) throw new Error(`${subject.address.text} is unknown, but waits for nothing.`);

  if (block.resource.name.mode === "ephemeral") ledger.deferrals.deferEphemeral(subject.address, wait);
  else ledger.deferrals.deferExpansion(subject.address, change, wait);
  if (block.resource.replaceTriggeredBy.length > 0) await noteOwedReplacements(ledger, instance);
  return { value: unknownInstance(block), wait };
}

async function placeholderChange(instance: Instance, config: Value): Promise<OrFailed<Change>> {
  const { site, subject } = instance;
  if (subject.address.resource.mode !== "managed") {
    const isValid = site.reporter.report(await validateInstance(subject, config));
    return isValid && planRead(subject, config, "read_because_config_unknown");
  }
  const planned = site.reporter.take(await planInstance(subject, desiredOf(instance, config), undefined));
  return planned && planned.change;
}

function blankChange({ subject, block }: Instance): Change {
  const { address, providerAddress: provider, schema } = subject;
  const action = address.resource.mode === "managed" ? "create" : "read";
  return plainChange(address, provider, action, nullValue(blockType(schema.block)), unknownInstance(block));
}

/** A trigger that fires in this round will be over by the time that the stored instances are planned. */
async function noteOwedReplacements(ledger: Ledger, { module, site, block, subject }: Instance): Promise<void> {
  for (const { address, current } of ledger.previousRun.instancesOf(subject.address.resourceText)) {
    const triggered =
      current &&
      (await checkTriggers(ledger, {
        module,
        block,
        site: mootSite({ ...site, repetition: repetitionOfKey(address.key) }),
      }));
    if (triggered && triggered.firesNow) ledger.owedReplacements.push(address);
  }
}
