import type { Evaluated } from "@planwalk/eval";
import { planRead, readDataSource, validateInstance } from "@planwalk/lifecycle";
import type { Value } from "@planwalk/values";
import { reportRead } from "../run/checks.ts";
import { checkPostconditions, evaluateArguments, type Instance } from "../run/instance.ts";
import { mayAsk } from "../run/unknown-provider.ts";
import type { Delay } from "./ledger.ts";
import type { Planning } from "./planning.ts";

/** A data source is read now if it can be, else during apply, else in a later round. */
export async function planData(
  planning: Planning,
  instance: Instance,
  hasPendingDependency: boolean,
): Promise<Evaluated | undefined> {
  const { delays } = planning;
  const { pass, subject, provider } = instance;
  const config = await evaluateArguments(instance);
  if (!config || !pass.run.report(await validateInstance(subject, config.value))) return undefined;

  const isReadable = config.value.isWhollyKnown && !hasPendingDependency;
  // By the time of a read during apply, the provider's configuration is known.
  const own = isReadable ? delays.ofProvider(provider) : undefined;
  const delay = delays.settle(subject, own, [config.wait, provider.wait]);
  return isReadable && !delay
    ? readNow(planning, instance, config.value)
    : readLater(planning, instance, config.value, delay);
}

async function readNow(planning: Planning, instance: Instance, config: Value): Promise<Evaluated | undefined> {
  const { ledger, delays, mode } = planning;
  const { subject, provider, block } = instance;
  const { check } = block.resource;
  if (!mayAsk(instance.pass, provider)) return undefined;
  const outcome = await readDataSource(subject, config);
  const read = outcome.ok ? outcome.value : undefined;
  reportRead(instance, outcome.diagnostics);
  if (read?.deferred)
    return readLater(planning, instance, config, delays.askedByProvider(subject, provider, read.deferred));

  if (read) ledger.recordPrevious(subject, read.object);
  else ledger.recordRefreshed(subject, undefined);
  if (check !== undefined && mode === "normal") {
    const again = planRead(subject, config, "read_because_check_nested");
    ledger.record({ ...again, after: read?.object.value ?? again.after });
  }
  const checked = read && (await checkPostconditions(instance, read.object.value));
  return read && checked && { value: read.object.value, wait: checked.wait };
}

async function readLater(
  planning: Planning,
  instance: Instance,
  config: Value,
  delay: Delay | undefined,
): Promise<Evaluated | undefined> {
  const { ledger, delays, mode } = planning;
  const { subject } = instance;
  const change = planRead(
    subject,
    config,
    config.isWhollyKnown ? "read_because_dependency_pending" : "read_because_config_unknown",
  );
  const checked = await checkPostconditions(instance, change.after);
  const settled = delays.settle(subject, delay, [checked?.wait]);
  if (settled || mode === "normal") ledger.record(change, settled);
  if (!settled) ledger.recordRefreshed(subject, undefined);
  return checked && { value: change.after, wait: settled?.wait };
}
