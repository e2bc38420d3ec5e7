import type { InstanceKey } from "@planwalk/addrs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { type Evaluated, evaluateBody, mootSite } from "@planwalk/eval/internal";
import { type Expansion, hasKey, repetitionOfKey } from "@planwalk/instances/internal";
import { planInstance, planRead, protectedFrom, validateInstance } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { blockType } from "@planwalk/schema/internal";
import { nullValue, type Value } from "@planwalk/values";
import { storedUnder } from "../deferral/deferred-objects.ts";
import { isCertainReplacement } from "../deferral/guards.ts";
import { desiredOf, type Instance, unknownInstance } from "../walk/instance.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { guessedChange, refreshedObject } from "./prior-object.ts";
import { checkTriggers, forcedReplacement, isForced } from "./triggers.ts";

/**
 * Plans what holds for every instance of an unknown expansion, so that mistakes show in this round. Conditions are
 * not checked, since there may turn out to be no instances.
 */
export async function planPlaceholder(
  planning: Planning,
  instance: Instance,
  inputs: Wait | undefined,
): Promise<OrFailed<Evaluated>> {
  const { ledger } = planning;
  const { site, block, subject, provider } = instance;
  const config = await evaluateBody(site, block.body);
  const change =
    (config && (await placeholderChange(planning, instance, config.value))) || (site.isMoot && blankChange(instance));
  const wait = joinWaits([site.wait, config ? config.wait : undefined, inputs, provider.wait]);
  if (!change) return FAILED;
  if (!wait) throw new Error(`${subject.address.text} is unknown, but waits for nothing.`);
  if (block.resource.name.mode === "ephemeral") ledger.deferrals.deferEphemeral(subject.address, wait);
  else ledger.deferrals.deferExpansion(subject.address, change, wait);
  const { replaceTriggeredBy, preventDestroy } = block.resource;
  if (config && (preventDestroy || replaceTriggeredBy.length > 0)) await judgeStored(planning, instance, config.value);
  return { value: unknownInstance(block), wait };
}

async function placeholderChange({ excuses }: Planning, instance: Instance, config: Value): Promise<OrFailed<Change>> {
  const { site, subject, provider } = instance;
  const isManaged = subject.address.resource.mode === "managed";
  const planned = isManaged ? await planInstance(subject, desiredOf(instance, config), undefined) : undefined;
  if (planned && (planned.ok || !excuses.ofInstance(subject, provider)(planned.diagnostics))) {
    const accepted = site.reporter.take(planned);
    return accepted && accepted.change;
  }
  if (!site.reporter.report(await validateInstance(subject, config))) return FAILED;
  return isManaged
    ? guessedChange(subject, undefined, config)
    : planRead(subject, config, "read_because_config_unknown");
}

function blankChange({ subject, block }: Instance): Change {
  const { address, providerAddress: provider, schema } = subject;
  const action = address.resource.mode === "managed" ? "create" : "read";
  return plainChange(address, provider, action, nullValue(blockType(schema.block)), unknownInstance(block));
}

/** Finds what is already sure of the objects that the expansion might claim: a trigger that fires, or a guard that will fail. */
async function judgeStored(planning: Planning, instance: Instance, config: Value): Promise<void> {
  const { ledger } = planning;
  const { module, site, block, provider } = instance;
  for (const { address, current } of storedUnder(ledger.previousRun)(instance.subject.address)) {
    if (!current) continue;
    const own = mootSite({ ...site, repetition: repetitionOfKey(address.key) });
    const triggered = (module.kind === "instance" && (await checkTriggers(ledger, { module, block, site: own }))) || {
      firing: [],
    };
    if (triggered.firing.length > 0) ledger.triggers.set(address.text, { address, firing: triggered.firing });
    if (!block.resource.preventDestroy) continue;

    // Whether it keeps its key is not known, but if it would be replaced then, it is lost either way.
    const subject = { ...instance.subject, address };
    const prior = await refreshedObject(
      own.reporter,
      planning,
      { subject, provider },
      current,
      planning.refresh !== false,
    );
    if (!prior || !prior.object) continue;
    const forceReplace = forcedReplacement(planning, address, triggered);
    const planned = await planInstance(
      subject,
      desiredOf(instance, config, { forceReplace, preventDestroy: false }),
      prior.object,
    );
    if (!mayKeep(instance.expansion, address.key)) site.reporter.fail(protectedFrom(subject, "delete"));
    else if (planned.ok && isCertainReplacement(planned.value, isForced(planning, address, prior, triggered)))
      site.reporter.fail(protectedFrom(subject, "replace"));
  }
}

function mayKeep(expansion: Expansion, key: InstanceKey): boolean {
  if (expansion.kind !== "unknown") return hasKey(expansion, key);
  if (expansion.by === "enabled") return key === undefined;
  return typeof key === (expansion.by === "count" ? "number" : "string");
}
