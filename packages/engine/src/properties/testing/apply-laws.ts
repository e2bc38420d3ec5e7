import { hasErrors } from "@planwalk/diagnostics";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import type { Call } from "./cloud.ts";
import type { Chapter } from "./stories.ts";
import { dependsOnItself, idBefore, surprises, trackedIn, type World, world } from "./world.ts";

/** Applies each configuration in turn, and returns the breaches of the first that has any. */
export async function breachesOfApply(story: readonly Chapter[]): Promise<string[]> {
  const here = world();
  const { cloud, site } = here;
  const forgotten = new Set<string | undefined>();
  let hasFedProvider = false;
  for (const [index, { files, mode, fates, pace, feedsProvider }] of story.entries()) {
    cloud.prepare(fates, pace);
    cloud.needsSettings = mode !== "destroy";
    const needs = new Map(cloud.needs);
    const { plan, diagnostics } = await site.use(files).apply({ mode });
    // Objects can come to use each other: one takes a provider that reads the other, whose own update then fails.
    if (hasFedProvider && plan && dependsOnItself(plan.previousRunState)) return [];
    hasFedProvider ||= feedsProvider === true;
    const breaches = [...surprises(diagnostics), ...cloud.complaints];
    if (breaches.length === 0) {
      for (const change of plan.changes) if (change.action === "forget") forgotten.add(idBefore(change));
      const round = { plan, calls: cloud.calls, needs };
      breaches.push(
        ...stateAccountsForAll(here, forgotten),
        ...dependentsGoFirst(round, feedsProvider),
        ...oldObjectsOutliveUpdates(round),
        ...(hasErrors(diagnostics) ? [] : await nextPlanIsEmpty(here, mode)),
      );
    }
    if (breaches.length > 0) return breaches.map((breach) => `${breach} (configuration ${index + 1})`);
  }
  return [];
}

export interface Round {
  readonly plan: Plan;
  readonly calls: readonly Call[];
  /** What each object used when the round began, as the cloud knows it. */
  readonly needs: ReadonlyMap<string, readonly string[]>;
}

function stateAccountsForAll({ cloud, site }: World, forgotten: ReadonlySet<unknown>): string[] {
  const tracked = trackedIn(site.state).map(({ id }) => id);
  return [
    ...[...cloud.objects.keys()].filter((id) => !tracked.includes(id) && !forgotten.has(id)).map((id) => `lost: ${id}`),
    ...tracked.filter((id, at) => !cloud.objects.has(id) || tracked.indexOf(id) < at).map((id) => `phantom: ${id}`),
  ];
}

const destroys = ({ action }: Change) => action === "delete" || isReplace(action);

function dependentsGoFirst(round: Round, feedsProvider = false): string[] {
  // A provider that reads a resource destroys nothing until that has been applied, which may take the other destroy.
  const isBound = (dependent: Change, used: Change) =>
    !feedsProvider || round.plan.mode === "destroy" || !dependent.provider.alias || used.provider.alias !== undefined;
  const isDependent = (dependent: Change, used: Change) => destroys(dependent) && isBound(dependent, used);
  return tooEarly(round, destroys, isDependent, "delete").map((pair) => `destroy order: ${pair}`);
}

function oldObjectsOutliveUpdates(round: Round): string[] {
  const isKeptLonger = ({ action, deposedKey }: Change) => action === "create-then-delete" || deposedKey !== undefined;
  const updates = ({ action }: Change) => action === "update";
  return tooEarly(round, isKeptLonger, updates, "update").map((pair) => `create_before_destroy: ${pair}`);
}

/** The objects whose delete began before the call for a dependent had succeeded. */
function tooEarly(
  { plan, calls, needs }: Round,
  isUsed: (change: Change) => boolean,
  isDependent: (change: Change, used: Change) => boolean,
  verb: Call["verb"],
): string[] {
  const callFor = (change: Change, wanted: Call["verb"]) =>
    calls.find((call) => call.id === idBefore(change) && call.verb === wanted);
  return plan.changes.filter(isUsed).flatMap((used) => {
    const deletion = callFor(used, "delete");
    if (!deletion) return [];
    return plan.changes
      .filter(
        (dependent) => isDependent(dependent, used) && needs.get(idBefore(dependent) ?? "")?.includes(deletion.id),
      )
      .filter((dependent) => {
        const call = callFor(dependent, verb);
        return !call?.succeeded || call.end > deletion.start;
      })
      .map((dependent) => `${describe(used)} went before ${describe(dependent)}`);
  });
}

async function nextPlanIsEmpty({ site }: World, mode: Chapter["mode"]): Promise<string[]> {
  const { plan, diagnostics } = await site.plan({ mode });
  const left = plan?.changes.filter(({ action }: Change) => action !== "no-op").map(describe) ?? [];
  if (plan && left.length === 0 && (plan.applyable || !plan.complete)) left.push("something other than a change");
  return [...surprises(diagnostics), ...left].map((text) => `next plan: ${text}`);
}

function describe({ address, action, deposedKey }: Change): string {
  return `${action} ${address.text}${deposedKey === undefined ? "" : " (deposed)"}`;
}
