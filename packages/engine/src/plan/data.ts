import type { Deferral } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Evaluated } from "@planwalk/eval/internal";
import { planRead, readDataSource, validateInstance } from "@planwalk/lifecycle/internal";
import type { Value } from "@planwalk/values";
import { askedByProvider } from "../deferral/asked-by-provider.ts";
import { deferralOf } from "../deferral/inherited.ts";
import { READY } from "../deferral/unready-provider.ts";
import { reportRead } from "../walk/checks.ts";
import { checkPostconditions, evaluateArguments, type Instance } from "../walk/instance.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import type { Planning } from "./planning.ts";

/** A data source is read now if it can be, else during apply, else in a later round. */
export async function planData(
  planning: Planning,
  instance: Instance,
  hasPendingDependency: boolean,
): Promise<OrFailed<Evaluated>> {
  const { ledger, readiness } = planning;
  const { site, subject, provider } = instance;
  const config = await evaluateArguments(instance);
  if (!config || !site.reporter.report(await validateInstance(subject, config.value))) return FAILED;

  const isDue = config.value.isWhollyKnown && !hasPendingDependency;
  const { unready, deferral: notThisRound } = readiness(provider);
  const isReadable = isDue && !unready;
  const own = isDue ? notThisRound : provider.deferral;
  const deferral = deferralOf(ledger.deferrals, subject, own, [config.wait, provider.wait]);
  return isReadable && !deferral
    ? readNow(planning, instance, config.value)
    : readLater(planning, instance, config.value, deferral);
}

async function readNow(planning: Planning, instance: Instance, config: Value): Promise<OrFailed<Evaluated>> {
  const { ledger, mode } = planning;
  const { subject, provider, block } = instance;
  const { check } = block.resource;
  if (!mayAsk(provider, instance.site.reporter)) return FAILED;
  const outcome = await readDataSource(subject, config);
  const read = outcome.ok && outcome.value;
  reportRead(instance, outcome.diagnostics);
  if (read && read.deferred)
    return readLater(planning, instance, config, askedByProvider(subject, read.deferred, READY));

  if (read) ledger.recordPrevious(subject, read.object);
  else ledger.recordRefreshed(subject, undefined);
  if (check !== undefined && mode === "normal") {
    const again = planRead(subject, config, "read_because_check_nested");
    ledger.record({ ...again, after: read ? read.object.value : again.after });
  }
  const checked = read && (await checkPostconditions(instance, read.object.value));
  return read && checked && { value: read.object.value, wait: checked.wait };
}

async function readLater(
  planning: Planning,
  instance: Instance,
  config: Value,
  own: Deferral | undefined,
): Promise<OrFailed<Evaluated>> {
  const { ledger, mode } = planning;
  const { subject } = instance;
  const change = planRead(
    subject,
    config,
    config.isWhollyKnown ? "read_because_dependency_pending" : "read_because_config_unknown",
  );
  const checked = await checkPostconditions(instance, change.after);
  const deferral = deferralOf(ledger.deferrals, subject, own, checked ? [checked.wait] : []);
  if (deferral || mode === "normal") ledger.record(change, deferral);
  if (!deferral) ledger.recordRefreshed(subject, undefined);
  return checked && { value: change.after, wait: deferral?.wait };
}
