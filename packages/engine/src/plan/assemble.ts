import { compareInstances, type InstanceAddress } from "@planwalk/addrs/internal";
import type { Module } from "@planwalk/configs/internal";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, OutputChange, Plan } from "@planwalk/plans/internal";
import { type StoredInstance, sameState } from "@planwalk/states";
import { compareStrings, nullValue, type Value } from "@planwalk/values/internal";
import type { InputValues } from "../basics/options.ts";
import { holdBack, NOTHING_HELD_BACK } from "../deferral/hold-back.ts";
import { doesSomething } from "../deferral/rounds.ts";
import { checkResults } from "../walk/checks.ts";
import type { Walk } from "../walk/walk.ts";
import { outputChanges, outputDeletions, storeOutput } from "./outputs.ts";
import { plainChange } from "./plain-change.ts";
import type { Planning } from "./planning.ts";
import { relevantAttributes } from "./relevant.ts";

interface Round extends Pick<Plan, "timestamp" | "fileDigests" | "replace"> {
  /** What was evaluated. */
  readonly scope: ReadonlySet<Vertex>;
  readonly variables: InputValues;
  readonly doomedData: readonly StoredInstance[];
}

/** Turns what the walk has recorded into a plan. */
export function assemblePlan(
  { ledger, mode, targets }: Planning,
  walk: Pick<Walk, "program" | "reporter" | "root" | "expander" | "checks">,
  round: Round,
): Plan {
  const { program, reporter, root, expander } = walk;
  const states = { priorState: ledger.prior, previousRunState: ledger.previousRun };
  const planned = {
    ...states,
    mode,
    scope: round.scope,
    changes: [...ledger.changes],
    deferred: ledger.deferrals.changes(),
  };
  const held = (!reporter.hasErrors && reporter.take(holdBack(program, planned))) || NOTHING_HELD_BACK;
  for (const [change, wait] of held.changes) ledger.holdBack(change, wait);
  for (const { address, provider } of round.doomedData)
    if (!ledger.deferrals.waitOf(address))
      ledger.record(plainChange(address, provider, "delete", nullValue(), nullValue()));

  const { isComplete } = ledger.deferrals;
  const { module } = program.config.root;
  const isKept = (name: string) => targets.length > 0 || (mode !== "destroy" && module.outputs.has(name));
  const outputs = [
    ...outputChanges(root, ledger.previousRun, round.scope, (vertex) => held.vertices.has(vertex)),
    ...outputDeletions(ledger.previousRun, isKept, mode === "destroy" && !isComplete),
  ].sort((a, b) => compareStrings(a.name, b.name));
  for (const { name, after, sensitive, deferred, action } of outputs) {
    if (!deferred && action !== "delete" && after.isWhollyKnown) storeOutput(ledger.prior, name, after, sensitive);
  }

  const changes = [...ledger.changes].sort(byAddress);
  reporter.report(lastWarnings(changes, ledger.owedReplacements));
  const checks = checkResults(walk, (vertex) => round.scope.has(vertex) && isComplete && !reporter.hasErrors);
  const isRefreshWorthStoring =
    mode === "refresh-only" && (ledger.drift.length > 0 || !sameState(ledger.previousRun, ledger.prior));
  let relevant: Plan["relevantAttributes"] | undefined;
  return {
    mode,
    timestamp: round.timestamp,
    complete: isComplete && targets.length === 0 && !reporter.hasErrors,
    errored: reporter.hasErrors,
    applyable:
      !reporter.hasErrors && (isRefreshWorthStoring || changes.some(doesSomething) || outputs.some(changesOutput)),
    changes,
    deferred: ledger.deferrals.changes(),
    deferredModules: ledger.deferrals.modules(),
    drift: mode === "destroy" ? [] : ledger.drift.sort(byAddress),
    outputs,
    checks: mode === "destroy" ? checks.map((result) => ({ ...result, status: "unknown", objects: [] })) : checks,
    // A plan with no drift that is neither saved nor shown as JSON never asks.
    get relevantAttributes() {
      relevant ??= relevantAttributes(program, expander, changes, outputs);
      return relevant;
    },
    ...storedVariables(module, round.variables),
    targets,
    replace: round.replace,
    owedReplacements: ledger.owedReplacements,
    fileDigests: round.fileDigests,
    ...states,
    schemas: program.resourceSchemas,
  };
}

function changesOutput({ action, deferred }: OutputChange): boolean {
  return action !== "no-op" && !deferred;
}

function byAddress(a: Change, b: Change): number {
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

function lastWarnings(changes: readonly Change[], owed: readonly InstanceAddress[]): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const warnOf = (addresses: readonly InstanceAddress[], summary: string, detail: string) => {
    if (addresses.length > 0)
      warnings.push(warning(summary, detail + addresses.map(({ text }) => `\n  ${text}`).join("")));
  };
  const forgotten = changes.filter(({ action }) => action === "forget").map(({ address }) => address);
  warnOf(forgotten, "Objects will be forgotten", "These will go on existing, but nothing will manage them:");
  warnOf(
    owed,
    "Triggered replacements must wait",
    "Their trigger changes in this round, but they are deferred. An apply that goes round after round replaces them later; after applying a saved plan, ask for it with -replace:",
  );
  return warnings;
}
