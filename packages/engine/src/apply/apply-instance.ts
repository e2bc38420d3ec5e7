import { error } from "@planwalk/diagnostics";
import { report } from "@planwalk/eval";
import { applyChange, asOneStep, readDataSource, replanInstance, validateInstance } from "@planwalk/lifecycle";
import { type Change, isReplace } from "@planwalk/plans";
import { decodeObject, type LiveObject } from "@planwalk/states";
import { containsInfinity, type Value } from "@planwalk/values";
import { dependenciesOf } from "../program/program.ts";
import { reportRead } from "../run/checks.ts";
import {
  checkPostconditions,
  checkPreconditions,
  desiredOf,
  evaluateArguments,
  type Instance,
  siteWithSelf,
} from "../run/instance.ts";
import type { Progress } from "./progress.ts";
import { provision } from "./provision.ts";

/** Carries out a create, an update or a read. Dependents wait for its provisioners and postconditions too. */
export async function applyInstance(progress: Progress, instance: Instance, change: Change): Promise<boolean> {
  let value: Value | undefined;
  if (change.action === "no-op") value = (await checkPreconditions(instance)) && change.after;
  else {
    const config = await evaluateArguments(instance);
    value = config && (await finalValue(progress, instance, change, config.value));
  }
  if (!value) return false;
  progress.values.set(change.address.text, value);
  return (await checkPostconditions(instance, value)) !== undefined;
}

function finalValue(
  progress: Progress,
  instance: Instance,
  change: Change,
  config: Value,
): Promise<Value | undefined> | undefined {
  if (containsInfinity(config)) {
    report(instance.site, [
      error("Infinity cannot be stored", "An argument holds an infinite number.", instance.block.resource.range),
    ]);
    return undefined;
  }
  return change.action === "read" ? read(progress, instance, config) : write(progress, instance, change, config);
}

async function read(progress: Progress, instance: Instance, config: Value): Promise<Value | undefined> {
  const { pass, subject, site, block } = instance;
  if (!config.isWhollyKnown) {
    report(site, [
      error(
        "Unknown value while applying",
        "The data source cannot be read, as an argument is still unknown.",
        block.resource.range,
      ),
    ]);
    return undefined;
  }
  if (!pass.run.report(await validateInstance(subject, config))) return undefined;
  const outcome = await readDataSource(subject, config);
  reportRead(instance, outcome.diagnostics);
  if (!outcome.ok) return undefined;
  await progress.store(subject, outcome.value.object);
  return outcome.value.object.value;
}

async function write(
  progress: Progress,
  instance: Instance,
  approved: Change,
  config: Value,
): Promise<Value | undefined> {
  const { pass, subject, block } = instance;
  const stored = isReplace(approved.action) ? undefined : progress.state.instance(subject.address)?.current;
  const prior = stored && pass.run.take(decodeObject(stored, subject.schema));
  if (stored && !prior) return undefined;
  const change = pass.run.take(await replanInstance(subject, desiredOf(instance, config), prior, approved));
  if (!change || pass.run.mustStop()) return undefined;

  const provisioners =
    change.action === "create" ? block.provisioners.filter((each) => each.block.when === "create") : [];
  if (provisioners.length === 0) return (await applyAndStore(progress, instance, change, config, prior))?.value;
  const { value, diagnostics } = await asOneStep(subject, "create", undefined, async (inner) => {
    // Until its provisioners have run, a new object is only half made.
    const object = await applyAndStore(progress, { ...instance, subject: inner }, change, config, prior, "tainted");
    if (!object || !(await provision(pass.run, inner, siteWithSelf(instance, object.value), provisioners)))
      return undefined;
    await progress.store(subject, object);
    return object.value;
  });
  return pass.run.report(diagnostics) ? value : undefined;
}

/** Stores whatever the provider leaves, even after an error, but gives the object only if all went well. */
async function applyAndStore(
  progress: Progress,
  { pass: { run }, subject, block }: Instance,
  change: Change,
  config: Value,
  prior: LiveObject | undefined,
  storeAs?: LiveObject["status"],
): Promise<LiveObject | undefined> {
  const { action } = change;
  if ((action === "create" || action === "update") && !(await progress.begin(subject, action))) return undefined;
  const applied = await applyChange(subject, change, config, prior);
  const succeeded = run.report(applied.diagnostics);
  if (!applied.object || (applied.object === prior && !succeeded)) {
    if (!applied.isUncertain) await progress.unchanged(subject);
    return undefined;
  }
  const object: LiveObject = {
    ...applied.object,
    dependencies: dependenciesOf(run.program, block),
    createBeforeDestroy: run.program.graph.createsBeforeDestroying(block),
  };
  const stored = storeAs ? { ...object, status: storeAs } : object;
  await (action === "create" ? progress.storeSuccessor(subject, stored) : progress.store(subject, stored));
  return succeeded ? object : undefined;
}
