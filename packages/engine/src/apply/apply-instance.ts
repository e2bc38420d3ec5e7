import { error, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { applyChange, asOneStep, readDataSource, replanInstance, validateInstance } from "@planwalk/lifecycle/internal";
import { type Change, isReplace } from "@planwalk/plans/internal";
import { decodeObject, type LiveObject } from "@planwalk/states";
import { containsInfinity, type Value } from "@planwalk/values/internal";
import { reportRead } from "../walk/checks.ts";
import {
  checkPostconditions,
  checkPreconditions,
  desiredOf,
  evaluateArguments,
  type Instance,
  siteWithSelf,
} from "../walk/instance.ts";
import type { Progress } from "./progress.ts";
import { provision } from "./provision.ts";

/** Carries out a create, an update or a read. Dependents wait for its provisioners and postconditions too. */
export async function applyInstance(progress: Progress, instance: Instance, change: Change): Promise<boolean> {
  let value: OrFailed<Value>;
  if (change.action === "no-op") value = (await checkPreconditions(instance)) && change.after;
  else {
    const config = await evaluateArguments(instance);
    value = config && (await finalValue(progress, instance, change, config.value));
  }
  if (!value) return false;
  progress.values.set(change.address.text, value);
  return (await checkPostconditions(instance, value)) !== FAILED;
}

function finalValue(
  progress: Progress,
  instance: Instance,
  change: Change,
  config: Value,
): Promise<OrFailed<Value>> | typeof FAILED {
  const { site, block } = instance;
  if (containsInfinity(config))
    return site.reporter.fail(
      error("Infinity cannot be stored", "An argument holds an infinite number.", block.resource.range),
    );
  return change.action === "read" ? read(progress, instance, config) : write(progress, instance, change, config);
}

async function read(progress: Progress, instance: Instance, config: Value): Promise<OrFailed<Value>> {
  const { subject, site, block } = instance;
  if (!config.isWhollyKnown) {
    const detail = "The data source cannot be read, as an argument is still unknown.";
    return site.reporter.fail(error("Unknown value while applying", detail, block.resource.range));
  }
  if (!site.reporter.report(await validateInstance(subject, config))) return FAILED;
  const outcome = await readDataSource(subject, config);
  reportRead(instance, outcome.diagnostics);
  if (!outcome.ok) return FAILED;
  await progress.store(subject, outcome.value.object);
  return outcome.value.object.value;
}

async function write(
  progress: Progress,
  instance: Instance,
  approved: Change,
  config: Value,
): Promise<OrFailed<Value>> {
  const { site, subject, block } = instance;
  const stored = isReplace(approved.action) ? undefined : progress.state.instance(subject.address)?.current;
  const prior = stored && site.reporter.take(decodeObject(stored, subject.schema));
  if (prior === FAILED) return FAILED;
  const change = site.reporter.take(await replanInstance(subject, desiredOf(instance, config), prior, approved));
  if (!change || site.reporter.mustStop()) return FAILED;

  const provisioners =
    change.action === "create" ? block.provisioners.filter((each) => each.block.when === "create") : [];
  if (provisioners.length === 0) {
    const object = await applyAndStore(progress, instance, change, config, prior);
    return object && object.value;
  }
  const { value, diagnostics } = await asOneStep(subject, "create", undefined, async (inner) => {
    // Until its provisioners have run, a new object is only half made.
    const object = await applyAndStore(progress, { ...instance, subject: inner }, change, config, prior, "tainted");
    if (!object || !(await provision(inner, siteWithSelf(instance, object.value), provisioners, progress.signal)))
      return undefined;
    await progress.store(subject, object);
    return object.value;
  });
  return site.reporter.report(diagnostics) && (value ?? FAILED);
}

/** Stores whatever the provider leaves, even after an error, but gives the object only if all went well. */
async function applyAndStore(
  progress: Progress,
  { site, subject, block }: Instance,
  change: Change,
  config: Value,
  prior: LiveObject | undefined,
  storeAs?: LiveObject["status"],
): Promise<OrFailed<LiveObject>> {
  const { action } = change;
  if ((action === "create" || action === "update") && !(await progress.begin(subject, action))) return FAILED;
  const applied = await applyChange(subject, change, config, prior);
  const succeeded = site.reporter.report(applied.diagnostics);
  if (!applied.object || (applied.object === prior && !succeeded)) {
    if (!applied.isUncertain) await progress.unchanged(subject);
    return FAILED;
  }
  const object: LiveObject = {
    ...applied.object,
    dependencies: block.dependencies(),
    createBeforeDestroy: block.createsBeforeDestroying(),
    skipDestroy: block.resource.skipDestroy || undefined,
  };
  const stored = storeAs ? { ...object, status: storeAs } : object;
  await (action === "create" ? progress.storeSuccessor(subject, stored) : progress.store(subject, stored));
  return succeeded && object;
}
