import { compareInstances, parseInstanceAddress } from "@planwalk/addrs/internal";
import type { Module } from "@planwalk/configs/internal";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, OutputChange, Plan } from "@planwalk/plans/internal";
import { type CheckResult, type StoredInstance, sameState } from "@planwalk/states";
import { compareStrings, nullValue, type Value } from "@planwalk/values/internal";
import type { InputValues } from "../basics/options.ts";
import { storeOutput } from "../basics/stored-output.ts";
import type { HeldBack } from "../deferral/hold-back.ts";
import { doesSomething } from "../deferral/stuck.ts";
import { verticesInScope } from "../program/targeting.ts";
import { checkResults } from "../walk/checks.ts";
import type { Walk } from "../walk/walk.ts";
import { afterHolding } from "./hold.ts";
import { finishedOutputs, outputChanges, outputDeletions } from "./outputs.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { relevantAttributes } from "./relevant.ts";

interface Round extends Pick<Plan, "timestamp" | "fileDigests" | "invocations" | "invoked"> {
  /** What was evaluated. */
  readonly scope: ReadonlySet<Vertex>;
  readonly held: HeldBack;
  readonly variables: InputValues;
  readonly doomedData: readonly StoredInstance[];
}

/** Turns what the walk has recorded into a plan. */
export function assemblePlan(
  planning: Planning,
  walk: Pick<Walk, "program" | "reporter" | "root" | "expander" | "checks">,
  round: Round,
): Plan {
  const { program, reporter, root, expander } = walk;
  const { ledger, mode, targets, run } = planning;
  const { held } = round;
  for (const { address, provider } of round.doomedData)
    if (!ledger.deferrals.waitOf(address))
      ledger.record(plainChange(address, provider, "delete", nullValue(), nullValue()));
  const planned = afterHolding(planning, walk, held);
  const finished = new Set(run.unfinished && mode !== "destroy" ? verticesInScope(program.graph, targets) : []);
  for (const vertex of round.scope) finished.delete(vertex);

  const { isComplete } = ledger.deferrals;
  const { module } = program.config.root;
  const isKept = (name: string) =>
    targets.length > 0 || (mode !== "destroy" && module.outputs.get(name)?.ephemeral === false);
  const outputs = [
    ...outputChanges(root, ledger.previousRun, round.scope, (vertex) => held.vertices.has(vertex)),
    ...finishedOutputs(ledger.previousRun, finished),
    ...outputDeletions(ledger.previousRun, isKept, mode === "destroy" && !isComplete),
  ].sort((a, b) => compareStrings(a.name, b.name));
  for (const { name, after, sensitive, deferred, action } of outputs) {
    if (!deferred && action !== "delete" && after.isWhollyKnown) storeOutput(ledger.prior, name, after, sensitive);
  }

  const changes = planned.changes.toSorted(byAddress);
  reporter.report(forgetting(changes));
  const wasEvaluated = (vertex: Vertex) =>
    (round.scope.has(vertex) || finished.has(vertex)) && isComplete && !reporter.hasErrors;
  const checks = checkResults(walk, wasEvaluated, run.unfinished ? decided(ledger.previousRun.checkResults) : []);
  const isRefreshWorthStoring =
    mode === "refresh-only" && (ledger.drift.length > 0 || !sameState(ledger.previousRun, ledger.prior));
  const { invocations = [], invoked } = round;
  const shownTargets = invoked === undefined ? targets : [];
  const acts = invocations.some(({ isDeferred }) => !isDeferred);
  let relevant: Plan["relevantAttributes"] | undefined;
  return {
    mode,
    timestamp: round.timestamp,
    complete: isComplete && shownTargets.length === 0 && !reporter.hasErrors,
    errored: reporter.hasErrors,
    applyable:
      !reporter.hasErrors &&
      (isRefreshWorthStoring || acts || changes.some(doesSomething) || outputs.some(changesOutput)),
    ...planned,
    changes,
    deferredModules: ledger.deferrals.modules(),
    drift: mode === "destroy" ? [] : ledger.drift.sort(byAddress),
    unread: ledger.unread,
    outputs,
    ...(module.dialect.listsOpenings && mode !== "destroy" && { openings: ledger.openings.toSorted(byAddress) }),
    checks: mode === "destroy" ? checks.map((result) => ({ ...result, status: "unknown", objects: [] })) : checks,
    // A plan with no drift that is neither saved nor shown as JSON never asks.
    get relevantAttributes() {
      relevant ??= relevantAttributes(program, expander, changes, outputs);
      return relevant;
    },
    ...storedVariables(module, round.variables),
    targets: shownTargets,
    ...(invocations.length > 0 && { invocations }),
    invoked,
    replace: run.replace.flatMap((text) => reporter.take(parseInstanceAddress(text)) || []),
    retiredProviders: ledger.retiredProviders,
    fileDigests: round.fileDigests,
    priorState: ledger.prior,
    previousRunState: ledger.previousRun,
    schemas: program.resourceSchemas,
  };
}

function changesOutput({ action, deferred }: OutputChange): boolean {
  return action !== "no-op" && !deferred;
}

type Placed = Pick<Change, "address" | "deposedKey">;

function byAddress(a: Placed, b: Placed): number {
  return compareInstances(a.address, b.address) || compareStrings(a.deposedKey ?? "", b.deposedKey ?? "");
}

function storedVariables(
  { variables: declared }: Module,
  given: InputValues,
): Pick<Plan, "variables" | "applyTimeVariables"> {
  const variables = new Map<string, Value>();
  const applyTimeVariables: string[] = [];
  for (const [name, variable] of declared) {
    const value = given.get(name)?.value;
    if (!variable.ephemeral) variables.set(name, value ?? variable.default ?? nullValue());
    else if (value && value.kind !== "null") applyTimeVariables.push(name);
  }
  return { variables, applyTimeVariables };
}

/** What an earlier round could not decide, it deferred. This one decides it, or finds that there is no such object. */
function decided(results: readonly CheckResult[]): CheckResult[] {
  return results.map((result) => ({ ...result, objects: result.objects.filter(({ status }) => status !== "unknown") }));
}

function forgetting(changes: readonly Change[]): Diagnostic[] {
  const list = changes
    .flatMap(({ action, address }) => (action.endsWith("forget") ? `\n  ${address.text}` : []))
    .join("");
  return list
    ? [warning("Objects will be forgotten", `These will go on existing, but nothing will manage them:${list}`)]
    : [];
}
