import type { InstanceAddress } from "@planwalk/addrs";
import {
  type DeferredChange,
  isAmong,
  NEW_RUN,
  type OpenValues,
  type Run,
  remembering,
} from "@planwalk/deferring/internal";
import { type Diagnostic, error, warning } from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import type { ProviderPool } from "../basics/provider-pool.ts";
import { scopeOfRound } from "../deferral/finished.ts";
import { nextRun } from "../deferral/next-run.ts";
import { hasDestroyProvisioner } from "../deferral/owed-replacements.ts";
import { type PutOff, putOffAfter } from "../deferral/put-off.ts";
import { cannotShare, splitEphemerals } from "../deferral/shared-ephemerals.ts";
import { dropContradictions } from "../order/contradictions.ts";
import { stepsToApply } from "../order/step-graph.ts";
import { targetsOf } from "../program/targeting.ts";
import { checkResults } from "../walk/checks.ts";
import { type Operation, withOperation } from "../walk/operation.ts";
import type { Walk } from "../walk/walk.ts";
import { Progress, type Recorder } from "./progress.ts";
import { Round } from "./round.ts";
import { runSteps } from "./schedule.ts";

/** A plan to carry out, and where to record each step. */
export interface ApplyOptions extends EngineOptions {
  /** It must have been made from the same configuration. */
  readonly plan: Plan;
  /** The ephemeral ones. The plan has the rest. */
  readonly variables?: InputValues;
  readonly recorder?: Recorder;
}

/** The state as the apply left it, also after an error. */
export interface ApplyResult {
  /** To be stored whatever the diagnostics say: it holds all that was done. */
  readonly state: State;
  /** What the next round is planned with, unless it `isComplete`. */
  readonly run: Run;
  /** The changes of the plan that were put off, since a refresh found something else than they were planned from. */
  readonly deferred: readonly DeferredChange<Change>[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Carries out one round. */
export async function apply(options: ApplyOptions): Promise<ApplyResult> {
  const { plan } = options;
  const state = plan.priorState.clone();
  const untouched = { state, run: plan.run ?? NEW_RUN, deferred: [] };
  const refused = refusalOf(options);
  if (refused) return { ...untouched, diagnostics: [refused] };
  const { result, diagnostics } = await withOperation(options, state, (operation) =>
    applyPlan(operation, options, new Progress(operation, state, options.recorder)),
  );
  return { ...untouched, ...result, diagnostics };
}

function refusalOf({ plan, variables }: ApplyOptions): Diagnostic | undefined {
  if (plan.errored) return error("The plan cannot be applied", "Planning failed, so it is not whole.");
  const missing = plan.applyTimeVariables.filter((name) => !variables?.has(name));
  if (missing.length > 0)
    return error("Ephemeral variables must be given again", `A plan does not keep ${missing.join(", ")}.`);
  const [shared] = plan.run?.sharedEphemerals ?? [];
  return shared && plan.run?.open?.isClosed !== false ? cannotShare({ blocks: new Map() }, shared) : undefined;
}

async function applyPlan(
  operation: Operation,
  { plan, variables = new Map() }: ApplyOptions,
  progress: Progress,
): Promise<Pick<ApplyResult, "run" | "deferred"> | undefined> {
  const { program, reporter } = operation;
  const { run = NEW_RUN } = plan;
  const scope = plan.mode === "destroy" ? new Set<Vertex>() : scopeOfRound(program, targetsOf(plan), run);
  const steps = reporter.take(stepsToApply(program, { ...plan, scope }));
  if (!steps || reporter.hasErrors) return undefined;
  dropContradictions(program, plan, progress.state);
  if (plan.targets.length > 0)
    reporter.report([
      warning("Only the targets were applied", "Plan again without -target or -exclude to see what is left."),
    ]);

  const open = run.open?.isClosed ? undefined : run.open;
  const memory = remembering({ ...run, open });
  const round = new Round(operation, plan, variables, progress, memory);
  try {
    await runSteps(steps, round.perform, operation.slots.size);
  } finally {
    reporter.report((await round.retired?.ephemerals.closeAll()) ?? []);
    reporter.report(await releaseEphemerals(round.walk, operation.pool, open));
  }

  operation.observer?.walked(round.walk.root);
  const putOff = putOffAfter(steps, round.stale, progress.state);
  const owed = await afterPuttingOff(operation, plan, progress, round.done, putOff);
  storeResults(plan, round.walk, progress.state, putOff);
  const next = nextRun(plan, { done: round.done, putOff, owed, values: memory.values });
  const owedActions = round.actions.owed;
  return { run: { ...next, owedActions: owedActions.length > 0 ? owedActions : undefined }, deferred: putOff.changes };
}

/** Rule: a single command keeps an ephemeral instance open for its later rounds, and with it the provider that opened it. */
async function releaseEphemerals({ ephemerals }: Walk, pool: ProviderPool, open: OpenValues | undefined) {
  if (!open || !ephemerals.isAnyOpen) return ephemerals.closeAll();
  pool.retain();
  open.closeAtEnd(() => ephemerals.closeAll().finally(() => pool.close()));
  return [];
}

/** Keeps what the changes that were put off are owed, and gives the replacements that only the run can keep. */
async function afterPuttingOff(
  { program, reporter, onEvent }: Operation,
  plan: Plan,
  progress: Progress,
  done: ReadonlySet<Change>,
  putOff: PutOff,
): Promise<InstanceAddress[]> {
  const later = putOff.changes.map(({ change }) => change);
  if (later.length === 0) return [];
  for (const { address, deposedKey } of later) onEvent?.({ type: "deferred", address, deposedKey });
  const split = plan.run?.open ? [] : splitEphemerals(program, [...done], later);
  reporter.report(split.map((ephemeral) => cannotShare(program, ephemeral)));

  const isPutOff = isAmong(later.map(({ address }) => address));
  const owed: InstanceAddress[] = [];
  for (const address of [...done].flatMap(({ triggers = [] }) => triggers).filter(isPutOff)) {
    const block = program.blocks.get(address.configText);
    if (block && hasDestroyProvisioner(block)) owed.push(address);
    else await progress.taint(address);
  }
  return owed;
}

function storeResults(plan: Plan, walk: Walk, state: State, putOff: PutOff): void {
  for (const { name, action, deferred } of plan.outputs) {
    // Planning has stored those that it knew, but other projects must not read one that turned out to be deferred.
    const isPutOff = putOff.declarations.includes(`output.${name}`);
    const earlier = plan.previousRunState.outputs.get(name);
    if (isPutOff && earlier) state.outputs.set(name, earlier);
    else if (isPutOff || (action === "delete" && !deferred)) state.outputs.delete(name);
  }
  const passed = new Set(
    plan.checks.flatMap(({ configAddress, status }) => (status === "pass" ? [configAddress] : [])),
  );
  state.checkResults = plan.mode === "destroy" ? [] : checkResults(walk, ({ name }) => passed.has(name), plan.checks);
}
