import type { Wait } from "@planwalk/deferring";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { type Evaluated, mergeDependencies } from "@planwalk/eval/internal";
import { type Desired, planInstance } from "@planwalk/lifecycle";
import { unknownValue } from "@planwalk/values";
import { storedObjectIn } from "../basics/stored-object.ts";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { deferralOf } from "../deferral/inherited.ts";
import type { Block } from "../program/block.ts";
import {
  checkPostconditions,
  checkPreconditions,
  desiredOf,
  evaluateArguments,
  type Instance,
} from "../walk/instance.ts";
import { type Imported, importedObject } from "./imported-object.ts";
import type { BlockImports } from "./imports.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { type Facts, type Prior, recordPrior, refreshedObject } from "./prior-object.ts";
import { checkTriggers, type Triggered } from "./triggers.ts";

/** What the instances of one block in one module instance share. */
interface BlockInputs {
  readonly imports: BlockImports | undefined;
  /** Of what its provisioners refer to. */
  readonly wait: Wait | undefined;
}

const NOT_TRIGGERED: Triggered = { isTriggered: false, firesNow: false };
const NO_CONDITIONS = { wait: undefined };
const NO_OBJECT: Imported = {};

export async function planManaged(
  planning: Planning,
  instance: Instance,
  inputs: BlockInputs,
): Promise<OrFailed<Evaluated>> {
  const { ledger, unready } = planning;
  const { site, block, subject, provider } = instance;
  const found = findPrior(planning, instance, inputs.imports);
  const prior = found instanceof Promise ? await found : found;
  const config = prior && (await evaluateArguments(instance));
  if (!prior || !config) return FAILED;
  const triggered =
    block.resource.replaceTriggeredBy.length > 0 ? await checkTriggers(ledger, instance) : NOT_TRIGGERED;
  if (!triggered) return FAILED;

  const waits = [config.wait, inputs.wait, provider.wait, triggered.wait];
  const desired = desiredOf(instance, config.value, {
    forceReplace: forcedReplacement(planning, instance, triggered),
    // A deferred replacement may come only of values that are unknown for now. Its own round will judge it.
    preventDestroy: block.resource.preventDestroy && !deferralOf(ledger.deferrals, subject, prior.deferral, waits),
  });
  const planned = site.reporter.take(await planInstance(subject, desired, prior.object));
  if (!planned) return FAILED;
  const change = prior.importing ? { ...planned.change, importing: prior.importing } : planned.change;
  const checked =
    block.resource.postconditions.length > 0 ? await checkPostconditions(instance, change.after) : NO_CONDITIONS;

  const own = prior.deferral ?? askedByProvider(subject, planned.deferred, unready(provider));
  const deferral = deferralOf(
    ledger.deferrals,
    subject,
    own,
    checked && checked.wait ? [...waits, checked.wait] : waits,
  );
  ledger.record(change, deferral);
  if (deferral && triggered.firesNow && prior.previous) ledger.owedReplacements.push(subject.address);
  if (!deferral && (prior.previous || prior.object))
    recordPrior(ledger, subject, prior, factsOf(planning, instance.block, prior, change.action === "no-op"));
  return checked && { value: change.after, wait: deferral?.wait };
}

/** In a refresh-only plan an instance is what it is found to be, and its conditions only warn. */
export async function refreshManaged(planning: Planning, instance: Instance): Promise<OrFailed<Evaluated>> {
  const { subject, site } = instance;
  const prior = await findPrior(planning, instance, undefined);
  if (!prior) return FAILED;
  const value = prior.object?.value ?? unknownValue();
  const deferral = prior.deferral && deferralOf(planning.ledger.deferrals, subject, prior.deferral, []);
  if (deferral)
    planning.ledger.record(plainChange(subject.address, subject.providerAddress, "no-op", value, value), deferral);
  else recordPrior(planning.ledger, subject, prior, factsOf(planning, instance.block, prior, false));

  const isChecked = (await checkPreconditions(instance)) && (await checkPostconditions(instance, value));
  return isChecked && { value, wait: deferral?.wait ?? site.wait, isAbsent: !prior.object };
}

function findPrior(
  planning: Planning,
  instance: Instance,
  imports: BlockImports | undefined,
): Promise<OrFailed<Imported>> | Imported {
  const { site, subject, provider } = instance;
  const stored = storedObjectIn(planning.ledger.previousRun, subject);
  if (stored) return refreshedObject(site.reporter, planning, subject, provider, stored);
  const request = imports?.byAddress.get(subject.address.text) ?? imports?.unplaced;
  return request ? importedObject(planning.unready, instance, request) : NO_OBJECT;
}

function forcedReplacement(
  { replace }: Planning,
  { subject }: Instance,
  { isTriggered }: Triggered,
): Desired["forceReplace"] {
  if (isTriggered) return "replace_by_triggers";
  return replace.has(subject.address.text) ? "replace_by_request" : undefined;
}

/** Apply never sees an unchanged object, so it gets its dependencies now. Any other needs the old ones too until then. */
function factsOf({ refresh }: Planning, block: Block, { object }: Prior, isUnchanged: boolean): Facts {
  const configured = block.dependencies();
  const stored = object?.dependencies ?? [];
  return {
    createBeforeDestroy: block.createsBeforeDestroying(),
    dependencies: isUnchanged ? configured : refresh ? mergeDependencies(configured, stored) : stored,
  };
}
