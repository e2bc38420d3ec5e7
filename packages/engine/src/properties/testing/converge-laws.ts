import { ANY_KEY, covers } from "@planwalk/addrs";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { State } from "@planwalk/states";
import { converge } from "../../index.ts";
import type { Round } from "./apply-laws.ts";
import type { Chapter } from "./stories.ts";
import { idBefore, surprises, type Tracked, trackedIn, type World, world } from "./world.ts";

/**
 * Converges on each configuration with values hidden, and compares that with one round in a copy of the world where
 * they are known. A chapter with failures only leaves tainted and deposed objects for the next.
 */
export async function breachesOfConverge(story: readonly Chapter[], onRounds?: (rounds: number) => void) {
  const hidden = world();
  for (const [index, chapter] of story.entries()) {
    hidden.site.use(chapter.files);
    hidden.cloud.needsSettings = chapter.mode !== "destroy";
    const breaches = chapter.fates?.length
      ? await failPartly(hidden, chapter)
      : await compare(hidden, chapter, onRounds);
    if (breaches.length > 0) return breaches.map((breach) => `${breach} (configuration ${index + 1})`);
  }
  return [];
}

async function failPartly({ cloud, site }: World, { fates, pace, mode }: Chapter): Promise<string[]> {
  cloud.showsEcho = () => true;
  cloud.prepare(fates, pace);
  return surprises((await site.apply({ mode })).diagnostics);
}

async function compare(hidden: World, chapter: Chapter, onRounds?: (rounds: number) => void): Promise<string[]> {
  const { cloud, site } = hidden;
  const existing = new Set(cloud.objects.keys());
  const known = world(cloud.copy(), site.state.clone());
  const single = await known.site.use(chapter.files).apply({ mode: chapter.mode, allowDeferral: false });
  if (hasErrors(single.diagnostics)) return surprises(single.diagnostics).map((text) => `one round: ${text}`);

  cloud.showsEcho = (name) => chapter.shown?.some((label) => name.includes(label)) ?? false;
  const breaches: string[] = [];
  let diagnostics: readonly Diagnostic[] = [];
  const result = await converge({
    maxRounds: 20,
    async plan(_round, replace) {
      const planned = await site.plan({ mode: chapter.mode, replace });
      diagnostics = planned.diagnostics;
      breaches.push(...surprises(diagnostics));
      return planned;
    },
    async apply(plan, round) {
      cloud.prepare([], (chapter.pace ?? 0) + round);
      const needs = new Map(cloud.needs);
      const applied = await site.applyPlan(plan);
      const broken = [
        ...surprises(applied.diagnostics),
        ...deferredObjectsAreSafe({ plan, calls: cloud.calls, needs }, diagnostics),
      ];
      breaches.push(...broken.map((breach) => `${breach} in round ${round}`));
      return applied;
    },
  });
  onRounds?.(result.rounds);
  breaches.push(...surprises(result.diagnostics), ...cloud.complaints);
  if (breaches.length > 0) return breaches;

  const destroyed = [...existing].filter((id) => known.cloud.objects.has(id) && !cloud.objects.has(id));
  const [wanted, found] = [described(known.site.state, existing), described(site.state, existing)];
  return [
    ...destroyed.map((id) => `needless destroy: ${id}`),
    ...wanted.filter((line) => !found.includes(line)).map((line) => `state lacks: ${line}`),
    ...found.filter((line) => !wanted.includes(line)).map((line) => `state has extra: ${line}`),
    ...(cloud.objects.size === known.cloud.objects.size ? [] : ["another number of objects exists"]),
  ];
}

/** A line for each object, in which a new id gives way to its object's address. */
function described(state: State, existing: ReadonlySet<string>): string[] {
  const tracked = trackedIn(state);
  const names = new Map(tracked.map(({ id, address }) => [id, existing.has(id) ? id : address.text]));
  return tracked.map(({ address, isDeposed, stored }) => {
    const { status, attributes, dependencies, createBeforeDestroy } = stored;
    const provider = state.instance(address)?.provider.text;
    const facts = JSON.stringify({ isDeposed, status, attributes, dependencies, createBeforeDestroy, provider });
    return `${address.text} ${facts.replace(/id-\d+/g, (id) => names.get(id) ?? id)}`;
  });
}

/** No deferred object is touched, and nothing that one depends on is destroyed unless the plan warned of it. */
function deferredObjectsAreSafe({ plan, calls, needs }: Round, diagnostics: readonly Diagnostic[]): string[] {
  const tracked = trackedIn(plan.priorState);
  const deferred = tracked.filter(({ id, address }) =>
    plan.deferred.some(({ change }) =>
      change.address.key === ANY_KEY ? covers(change.address, address) : idBefore(change) === id,
    ),
  );
  const isExcused = ({ id, address }: Tracked) =>
    plan.changes.some((change) => idBefore(change) === id && change.action === "delete-then-create") &&
    diagnostics.some(
      ({ severity, detail }) => severity === "warning" && detail.startsWith(`${address.text} is replaced`),
    );
  const destroyed = tracked.filter(({ id }) => calls.some((call) => call.id === id && call.verb === "delete"));
  return deferred.flatMap((user) => [
    ...(calls.some(({ id }) => id === user.id) ? [`${user.address.text} was changed`] : []),
    ...destroyed
      .filter((used) => (dependsOn(user, used) || needs.get(user.id)?.includes(used.id)) && !isExcused(used))
      .map(
        ({ address, isDeposed }) => `${address.text}${isDeposed ? " (deposed)" : ""} went under ${user.address.text}`,
      ),
  ]);
}

function dependsOn({ address, stored }: Tracked, { address: { module, configText } }: Tracked): boolean {
  const isInSibling = module.path.text === address.module.path.text && module.text !== address.module.text;
  return stored.dependencies.includes(configText) && !isInSibling;
}
