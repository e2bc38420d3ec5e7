import type { Wait } from "@planwalk/deferring";
import type { Evaluated } from "@planwalk/eval";
import { type Desired, planInstance } from "@planwalk/lifecycle";
import { unknownValue } from "@planwalk/values";
import { mergeDependencies } from "../graph/config-graph.ts";
import { dependenciesOf } from "../program/program.ts";
import {
  checkPostconditions,
  checkPreconditions,
  desiredOf,
  evaluateArguments,
  type Instance,
} from "../run/instance.ts";
import { storedObjectIn } from "../stored-object.ts";
import { type BlockImports, type Imported, importedObject } from "./imports.ts";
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
): Promise<Evaluated | undefined> {
  const { ledger, delays } = planning;
  const { pass, block, subject, provider } = instance;
  const found = findPrior(planning, instance, inputs.imports);
  const prior: Imported | undefined = found instanceof Promise ? await found : found;
  const config = prior && (await evaluateArguments(instance));
  if (!prior || !config) return undefined;
  const triggered =
    block.resource.replaceTriggeredBy.length > 0 ? await checkTriggers(ledger, instance.site, block) : NOT_TRIGGERED;
  if (!triggered) return undefined;

  const waits = [config.wait, inputs.wait, provider.wait, triggered.wait];
  const desired = desiredOf(instance, config.value, {
    forceReplace: forcedReplacement(planning, instance, triggered),
    // A deferred replacement may come only of values that are unknown for now. Its own round will judge it.
    preventDestroy: block.resource.preventDestroy && !delays.settle(subject, prior.delay, waits),
  });
  const planned = pass.run.take(await planInstance(subject, desired, prior.object));
  if (!planned) return undefined;
  const change = prior.importing ? { ...planned.change, importing: prior.importing } : planned.change;
  const checked =
    block.resource.postconditions.length > 0 ? await checkPostconditions(instance, change.after) : NO_CONDITIONS;

  const own = prior.delay ?? delays.askedByProvider(subject, provider, planned.deferred);
  const delay = delays.settle(subject, own, checked?.wait ? [...waits, checked.wait] : waits);
  ledger.record(change, delay);
  if (delay && triggered.firesNow && prior.previous) ledger.owedReplacements.push(subject.address);
  if (!delay && (prior.previous || prior.object))
    recordPrior(ledger, subject, prior, factsOf(planning, instance, prior, change.action === "no-op"));
  return checked && { value: change.after, wait: delay?.wait };
}

/** In a refresh-only plan an instance is what it is found to be, and its conditions only warn. */
export async function refreshManaged(planning: Planning, instance: Instance): Promise<Evaluated | undefined> {
  const { subject, site } = instance;
  const prior = await findPrior(planning, instance, undefined);
  if (!prior) return undefined;
  const value = prior.object?.value ?? unknownValue();
  const delay = prior.delay && planning.delays.settle(subject, prior.delay, []);
  if (delay)
    planning.ledger.record(plainChange(subject.address, subject.providerAddress, "no-op", value, value), delay);
  else recordPrior(planning.ledger, subject, prior, factsOf(planning, instance, prior, false));

  const isChecked = (await checkPreconditions(instance)) && (await checkPostconditions(instance, value));
  return isChecked ? { value, wait: delay?.wait ?? site.wait, isAbsent: !prior.object } : undefined;
}

function findPrior(
  planning: Planning,
  instance: Instance,
  imports: BlockImports | undefined,
): Promise<Imported | undefined> | Imported {
  const { pass, subject, provider } = instance;
  const stored = storedObjectIn(planning.ledger.previousRun, subject);
  if (stored) return refreshedObject(pass, planning, subject, provider, stored);
  const request = imports?.byAddress.get(subject.address.text) ?? imports?.unplaced;
  return request ? importedObject(planning, instance, request) : NO_OBJECT;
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
function factsOf({ refresh }: Planning, { pass, block }: Instance, { object }: Prior, isUnchanged: boolean): Facts {
  const { program } = pass.run;
  const configured = dependenciesOf(program, block);
  const stored = object?.dependencies ?? [];
  return {
    createBeforeDestroy: program.graph.createsBeforeDestroying(block),
    dependencies: isUnchanged ? configured : refresh ? mergeDependencies(configured, stored) : stored,
  };
}
