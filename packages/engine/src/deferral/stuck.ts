import type { InstanceAddress } from "@planwalk/addrs";
import type { Cause, DeferredChange, Run } from "@planwalk/deferring";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { Change, Plan } from "@planwalk/plans";
import type { EngineOptions } from "../basics/options.ts";

const PATIENCE_MILLISECONDS = 60_000;
const LONGEST_PAUSE_MILLISECONDS = 5_000;

export function doesSomething({ action, address, previousAddress, importing }: Change): boolean {
  return action !== "no-op" || importing !== undefined || address.text !== previousAddress.text;
}

/** Whether applying a plan could make more known. If not, the next round would defer the same again. */
export function canAdvance({ changes, deferred, run, invocations = [] }: Plan): boolean {
  // What `timestamp()` gives a provider is known once the first round has been applied, and the run keeps it.
  const awaitsImpureValue = ({ kind, unknowns }: Cause) => kind === "provider_config" && unknowns.length === 0;
  return (
    changes.some((change) => doesSomething(change) && change.reason !== "read_because_check_nested") ||
    invocations.some(({ isDeferred }) => !isDeferred) ||
    (run?.round === 1 && deferred.some(({ causes }) => causes.some(awaitsImpureValue)))
  );
}

/** The instances that their provider has deferred in a plan with nothing to apply. */
function stuckIn(plan: Plan | undefined): DeferredChange<Change>[] {
  if (!plan || plan.errored || plan.deferred.length === 0 || canAdvance(plan)) return [];
  return plan.deferred.filter(({ reason, causes }) => reason !== "deferred_prereq" && causes[0]?.kind === "provider");
}

interface Asking<Result> extends Pick<EngineOptions, "host" | "signal"> {
  readonly run: Run;
  plan(): Promise<Result>;
  wholeOf(result: Result): Plan | undefined;
  waiting(address: InstanceAddress): void;
}

/**
 * Rule: a provider's own deferral is an error when nothing is left to apply. After a round that changed something it is
 * first asked again for a minute, since what was made may need time to take effect.
 */
export async function untilUnstuck<Result>(asking: Asking<Result>): Promise<{ result: Result; errors: Diagnostic[] }> {
  const { host, signal, run } = asking;
  const deadline = host.clock.now().getTime() + PATIENCE_MILLISECONDS;
  for (let pause = 1_000, slept = 0; ; slept += pause, pause = Math.min(2 * pause, LONGEST_PAUSE_MILLISECONDS)) {
    const result = await asking.plan();
    const stuck = stuckIn(asking.wholeOf(result));
    const isTimeUp = slept >= PATIENCE_MILLISECONDS || host.clock.now().getTime() >= deadline;
    if (stuck.length === 0 || run.round === 1 || !host.sleep || isTimeUp)
      return { result, errors: stuck.map(stuckError) };
    if (slept === 0) for (const { change } of stuck) asking.waiting(change.address);
    await host.sleep(pause, signal);
  }
}

function stuckError({ reason, change: { address }, causes }: DeferredChange<Change>): Diagnostic {
  const lack =
    reason === "absent_prereq" ? "something that it needs does not exist" : "a value that it needs is not known";
  const detail =
    `The provider of ${address.text} says that ${lack} (${reason}), but this plan has nothing to apply that could change that. ` +
    "Check the names in its arguments, or make what it needs first.";
  return { ...error("A provider keeps deferring", detail, causes[0]?.range), address: address.text };
}
