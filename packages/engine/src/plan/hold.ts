import { compareInstances } from "@planwalk/addrs/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import { objectKey } from "../basics/stored-object.ts";
import { atStake } from "../deferral/at-stake.ts";
import { objectsBehind } from "../deferral/deferred-objects.ts";
import { type HeldBack, holdBack, NOTHING_HELD_BACK } from "../deferral/hold-back.ts";
import { owedReplacements, withTriggered } from "../deferral/owed-replacements.ts";
import { replacedUnderUsers } from "../deferral/replaced-under-users.ts";
import { cannotShare, splitEphemerals } from "../deferral/shared-ephemerals.ts";
import type { Walk } from "../walk/walk.ts";
import type { Planning } from "./planning.ts";

// Applies the rules of holding back to what a plan has recorded.

export function findHeld(
  { ledger, mode, run }: Planning,
  { program, reporter }: Pick<Walk, "program" | "reporter">,
  scope: ReadonlySet<Vertex>,
  invocations: Plan["invocations"],
): HeldBack {
  if (reporter.hasErrors) return NOTHING_HELD_BACK;
  const { prior: priorState, previousRun: previousRunState, retiredProviders, triggers } = ledger;
  const planned = { changes: [...ledger.changes], deferred: ledger.deferrals.changes() };
  const round = { ...planned, mode, scope, priorState, previousRunState, retiredProviders, invocations };
  return (
    reporter.take(holdBack(program, round, { triggers, keepsEphemerals: run.open !== undefined })) || NOTHING_HELD_BACK
  );
}

/** Defers what is held, and judges what had to go ahead all the same. */
export function afterHolding(
  { ledger, run }: Planning,
  { program, reporter }: Pick<Walk, "program" | "reporter">,
  held: HeldBack,
): Pick<Plan, "changes" | "deferred" | "owedReplacements" | "run"> {
  for (const [change, wait] of held.changes) ledger.holdBack(change, wait);
  const round = { changes: [...ledger.changes], deferred: ledger.deferrals.changes() };
  const objectsOf = objectsBehind(program, ledger.prior);
  const isJudged = round.deferred.length > 0 && !reporter.hasErrors;
  const contained = (isJudged && reporter.take(replacedUnderUsers(program, round, objectsOf))) || undefined;
  const owed = (isJudged && reporter.take(owedReplacements(program, ledger.triggers, round))) || [];
  const shared = isJudged
    ? splitEphemerals(
        program,
        round.changes,
        round.deferred.map(({ change }) => change),
      )
    : [];
  if (!run.open) reporter.report(shared.map((ephemeral) => cannotShare(program, ephemeral)));

  const triggering = ledger.triggers.size > 0 ? withTriggered(round.changes, ledger.triggers, owed) : round.changes;
  const kept = new Set(Array.from(held.oldObjects, objectKey));
  return {
    changes:
      kept.size === 0
        ? triggering
        : triggering.map((change) => (kept.has(objectKey(change)) ? { ...change, keepsOldObject: true } : change)),
    deferred: round.deferred.map((entry) => {
      const addresses = [...atStake(entry.change, objectsOf), ...(contained?.get(entry.change) ?? [])];
      return {
        ...entry,
        atStake: [...new Map(addresses.map((one) => [one.text, one])).values()].sort(compareInstances),
      };
    }),
    owedReplacements: owed,
    run: { ...run, movedFrom: ledger.movedFrom, sharedEphemerals: [...new Set([...run.sharedEphemerals, ...shared])] },
  };
}
