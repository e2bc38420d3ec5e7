import type { Deferral, Wait } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { type Evaluated, mergeDependencies } from "@planwalk/eval/internal";
import { type Desired, planInstance, protectedFrom, validateInstance } from "@planwalk/lifecycle/internal";
import type { Change } from "@planwalk/plans";
import { unknownValue } from "@planwalk/values";
import { storedObjectIn } from "../basics/stored-object.ts";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { isCertainReplacement } from "../deferral/guards.ts";
import { deferralOf } from "../deferral/inherited.ts";
import { valueWhileDeferred } from "../deferral/uncomputed.ts";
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
import { type Examined, readIfChanging } from "./minimal-refresh.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { type Facts, guessedChange, type Prior, recordPrior, refreshedObject } from "./prior-object.ts";
import { checkTriggers, forcedReplacement, isForced, type Triggered } from "./triggers.ts";

/** What the instances of one block in one module instance share. */
interface BlockInputs {
  readonly imports: BlockImports | undefined;
  /** Of what its provisioners refer to. */
  readonly wait: Wait | undefined;
}

const NOT_TRIGGERED: Triggered = { firing: [] };
const NO_CONDITIONS = { wait: undefined };
const NO_OBJECT: Imported = {};

export async function planManaged(
  planning: Planning,
  instance: Instance,
  inputs: BlockInputs,
): Promise<OrFailed<Evaluated>> {
  const { ledger } = planning;
  const { block, subject, provider } = instance;
  const config = await evaluateArguments(instance);
  const triggered =
    config && block.resource.replaceTriggeredBy.length > 0 ? await checkTriggers(ledger, instance) : NOT_TRIGGERED;
  if (!config || !triggered) return FAILED;

  const waits = [config.wait, inputs.wait, provider.wait, triggered.wait];
  // What is deferred is refreshed in its own round, but a guard must not fail for an object that is gone.
  const isWaiting = deferralOf(ledger.deferrals, subject, undefined, waits) !== undefined;
  const isWorthRefreshing = !isWaiting || block.resource.preventDestroy;
  const isMinimal = planning.refresh === "minimal" && isWorthRefreshing;
  const finding = findPrior(planning, instance, inputs.imports, isWorthRefreshing && !isMinimal);
  const found = finding instanceof Promise ? await finding : finding;
  const desired = (mayWait: boolean) =>
    desiredOf(instance, config.value, {
      forceReplace: forcedReplacement(planning, subject.address, triggered),
      preventDestroy: block.resource.preventDestroy && !mayWait,
    });
  const prior: OrFailed<Imported & Examined> =
    found && isMinimal ? await readIfChanging(planning, instance, desired(isWaiting), found) : found;
  if (!prior) return FAILED;
  if (triggered.firing.length > 0 && (prior.object || prior.isUnreadable))
    ledger.triggers.set(subject.address.text, { address: subject.address, firing: triggered.firing });

  const mayWait = isWaiting || prior.deferral !== undefined;
  const planned = await planChange(planning, instance, desired(mayWait), prior, triggered);
  if (!planned) return FAILED;
  const { importing, isUnverified } = prior;
  const change = importing || isUnverified ? { ...planned.change, importing, isUnverified } : planned.change;
  const checked =
    block.resource.postconditions.length > 0 ? await checkPostconditions(instance, change.after) : NO_CONDITIONS;
  const own = prior.deferral ?? planned.deferral ?? provider.deferral;
  const deferral = deferralOf(
    ledger.deferrals,
    subject,
    own,
    checked && checked.wait ? [...waits, checked.wait] : waits,
  );
  ledger.record(change, deferral);
  if (!deferral && (prior.previous || prior.object))
    recordPrior(ledger, subject, prior, factsOf(planning, block, prior, change.action === "no-op"));
  const value = deferral ? valueWhileDeferred(block.schema.block, deferral.reason, change) : change.after;
  return checked && { value, wait: deferral?.wait };
}

async function planChange(
  planning: Planning,
  instance: Instance,
  desired: Desired,
  prior: Examined,
  triggered: Triggered,
): Promise<OrFailed<{ change: Change; deferral?: Deferral | undefined }>> {
  const { site, block, subject, provider } = instance;
  const { preventDestroy } = block.resource;
  const { config } = desired;
  const outcome = prior.isUnreadable
    ? undefined
    : (prior.planned ?? (await planInstance(subject, desired, prior.object)));
  if (!outcome?.ok) {
    const deferral = outcome ? planning.excuses.ofInstance(subject, provider)(outcome.diagnostics) : prior.deferral;
    if (!deferral) return site.reporter.report(outcome?.diagnostics ?? []) && FAILED;
    // A mistake that validation finds is never excused.
    if (!site.reporter.report(await validateInstance(subject, config))) return FAILED;
    return { change: guessedChange(subject, storedObjectIn(planning.ledger.previousRun, subject), config), deferral };
  }
  site.reporter.report(outcome.diagnostics);
  const { change, deferred } = outcome.value;
  if (preventDestroy && isCertainReplacement(outcome.value, isForced(planning, subject.address, prior, triggered)))
    return site.reporter.fail(protectedFrom(subject, "replace"));
  return deferred
    ? { change, deferral: askedByProvider(subject, deferred, planning.readiness(provider)) }
    : outcome.value;
}

/** In a refresh-only plan an instance is what it is found to be, and its conditions only warn. */
export async function refreshManaged(planning: Planning, instance: Instance): Promise<OrFailed<Evaluated>> {
  const { subject, site } = instance;
  const prior = await findPrior(planning, instance, undefined, true);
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
  isWorthRefreshing: boolean,
): Promise<OrFailed<Imported>> | Imported {
  const { site, subject, provider } = instance;
  const stored = storedObjectIn(planning.ledger.previousRun, subject);
  const refresh =
    planning.refresh !== false && (isWorthRefreshing || planning.readiness(provider).deferral !== undefined);
  if (stored) return refreshedObject(site.reporter, planning, instance, stored, refresh);
  const request = imports?.byAddress.get(subject.address.text) ?? imports?.unplaced;
  return request ? importedObject(planning.readiness, instance, request) : NO_OBJECT;
}

/** Apply never sees an unchanged object, so it gets its dependencies now. Any other needs the old ones too until then. */
function factsOf({ refresh }: Planning, block: Block, { object }: Prior, isUnchanged: boolean): Facts {
  const configured = block.dependencies();
  const stored = object?.dependencies ?? [];
  return {
    createBeforeDestroy: block.createsBeforeDestroying(),
    skipDestroy: block.resource.skipDestroy || undefined,
    dependencies: isUnchanged ? configured : refresh ? mergeDependencies(configured, stored) : stored,
  };
}
