import { ANY_KEY, covers } from "@planwalk/addrs/internal";
import { NEW_RUN } from "@planwalk/deferring";
import { hasErrors } from "@planwalk/diagnostics";
import { objectsAtStake } from "@planwalk/plans/internal";
import type { State } from "@planwalk/states";
import { destroysSomething } from "../../deferral/hold-back.ts";
import { converge } from "../../index.ts";
import { savedAndLoaded } from "../../testing/project.ts";
import type { Round } from "./apply-laws.ts";
import type { Chapter } from "./stories.ts";
import { idBefore, surprises, type Tracked, trackedIn, type World, world } from "./world.ts";

const GUARD = "Instance is protected from destruction";
/** What one round with all values known may be refused for. */
const MISTAKES = [
  GUARD,
  "Moves outside the targets",
  "Provider configuration is not known",
  "The changes cannot be put in order",
];
const REFUSALS = ["Cannot replace under a deferred object", "An ephemeral value would differ between rounds"];

export interface Ending {
  readonly rounds: number;
  readonly status: string;
}

/** Converges on each configuration with values hidden, and compares that with one round in a copy of the world where they are known. */
export async function breachesOfConverge(story: readonly Chapter[], onEnding?: (ending: Ending) => void) {
  const hidden = world();
  for (const [index, chapter] of story.entries()) {
    const { site, cloud } = hidden;
    site.use(chapter.files);
    cloud.needsSettings = chapter.mode !== "destroy";
    const vanishing = chapter.vanishes === undefined ? undefined : [...cloud.objects.keys()][chapter.vanishes];
    if (vanishing) cloud.objects.delete(vanishing);
    const breaches = await compare(hidden, chapter, onEnding);
    if (breaches.length > 0) return breaches.map((breach) => `${breach} (configuration ${index + 1})`);
  }
  return [];
}

async function compare(hidden: World, chapter: Chapter, onEnding?: (ending: Ending) => void): Promise<string[]> {
  const { cloud, site } = hidden;
  const { mode, targets, files } = chapter;
  const existing = new Set(cloud.objects.keys());
  const tracked = new Set(trackedIn(site.state).map(({ id }) => id));
  const known = world(cloud.copy(), site.state.clone());
  known.cloud.needsSettings = false;
  const single = await known.site.use(files).apply({ mode, targets, allowDeferral: false });
  const unexpected = surprises(single.diagnostics, MISTAKES);
  if (unexpected.length > 0) return unexpected.map((text) => `one round: ${text}`);
  const isValid = !hasErrors(single.diagnostics);

  cloud.showsEcho = (name) => chapter.shown?.some((label) => name.includes(label)) ?? false;
  cloud.impatience = isValid ? chapter.impatience : undefined;
  cloud.expected = new Set(trackedIn(known.site.state).map(({ stored }) => stored.attributes.name));
  const run = await goRounds(hidden, chapter, isValid ? REFUSALS : [...REFUSALS, ...MISTAKES]);
  onEnding?.(run);
  const now = new Set(trackedIn(site.state).map(({ id }) => id));
  const isLost = (id: string) => !now.has(id) && !run.forgotten.has(id) && (tracked.has(id) || !existing.has(id));
  const breaches = [
    ...run.breaches,
    ...cloud.complaints,
    ...[...cloud.objects.keys()].filter(isLost).map((id) => `lost: ${id}`),
    ...[...existing]
      .filter((id) => isValid && known.cloud.objects.has(id) && !cloud.objects.has(id))
      .map((id) => `needless destroy: ${id}`),
    ...differing(cloud.secrets).map((name) => `token "${name}" gave two values`),
  ];
  if (run.status !== "complete" || !isValid || breaches.length > 0) return breaches;

  const [wanted, found] = [described(known.site.state, existing), described(site.state, existing)];
  const stamps = targets ? [] : trackedIn(site.state).flatMap(({ stored }) => stored.attributes.stamp ?? []);
  return [
    ...wanted.filter((line) => !found.includes(line)).map((line) => `state lacks: ${line}`),
    ...found.filter((line) => !wanted.includes(line)).map((line) => `state has extra: ${line}`),
    ...(cloud.objects.size === known.cloud.objects.size ? [] : ["another number of objects exists"]),
    ...differing(stamps).map((name) => `module "${name}" made two stamps`),
  ];
}

/** Only a plan can refuse, so a refusal changes nothing in its round. */
async function goRounds({ cloud, site }: World, chapter: Chapter, refusals: readonly string[]) {
  const { mode, targets, isSaved, fates = [], pace = 0 } = chapter;
  const breaches: string[] = [];
  const forgotten = new Set<string | undefined>();
  let announced: Set<string> | undefined;
  let calls = 0;
  site.events.length = 0;
  cloud.secrets = [];
  const result = await converge({
    maxRounds: 20,
    run: isSaved ? NEW_RUN : undefined,
    async planRound(run) {
      const planned = await site.plan({ mode, targets, run });
      breaches.push(...surprises(planned.diagnostics, refusals));
      return planned;
    },
    async applyRound(plan, round) {
      cloud.prepare(fates.slice(calls), pace + round);
      const needs = new Map(cloud.needs);
      const applied = await site.applyPlan(isSaved ? savedAndLoaded(plan) : plan);
      calls += cloud.calls.length;
      for (const change of plan.changes) if (change.action === "forget") forgotten.add(idBefore(change));
      const unannounced = plan.changes.filter(
        (one) => destroysSomething(one) && !one.deposedKey && announced?.has(one.address.text) === false,
      );
      const broken = [
        ...surprises(applied.diagnostics, applied.deferred.length > 0 ? REFUSALS : []),
        ...deferredObjectsAreSafe({ plan, calls: cloud.calls, needs }),
        ...unannounced.map(({ address }) => `${address.text} is destroyed without notice`),
      ];
      breaches.push(...broken.map((breach) => `${breach} in round ${round}`));
      const deferred = [...plan.deferred, ...applied.deferred].map(({ change }) => change.address);
      announced = new Set([...objectsAtStake(plan), ...deferred].map(({ text }) => text));
      return applied;
    },
  });
  const written = site.events.flatMap(({ type, step, action, address }) =>
    type === "step-end" && step === "apply" && (action === "create" || action === "update") ? address.text : [],
  );
  breaches.push(
    ...surprises(result.diagnostics),
    ...written.filter((text, at) => written.indexOf(text) < at).map((text) => `${text} changed twice`),
  );
  return { ...result, breaches, forgotten };
}

/** Each value is a name and a colon, and then what must be the same for that name. */
function differing(values: readonly string[]): string[] {
  const names = [...new Set(values)].map((value) => value.split(":")[0] ?? "");
  return names.filter((name, at) => names.indexOf(name) < at);
}

/** A line for each object, in which a new id gives way to its object's address. */
function described(state: State, existing: ReadonlySet<string>): string[] {
  const tracked = trackedIn(state);
  const names = new Map(tracked.map(({ id, address }) => [id, existing.has(id) ? id : address.text]));
  return tracked.map(({ address, isDeposed, stored }) => {
    const { status, dependencies, createBeforeDestroy } = stored;
    const { stamp, birth, ...attributes } = stored.attributes;
    const provider = state.instance(address)?.provider.text;
    const facts = JSON.stringify({ isDeposed, status, attributes, dependencies, createBeforeDestroy, provider });
    return `${address.text} ${facts.replace(/id-\d+/g, (id) => names.get(id) ?? id)}`;
  });
}

/** No deferred object is touched, and nothing that one depends on is destroyed unless the plan has it at stake. */
function deferredObjectsAreSafe({ plan, calls, needs }: Round): string[] {
  const tracked = trackedIn(plan.priorState);
  const deferred = tracked.filter(({ id, address }) =>
    plan.deferred.some(({ change }) =>
      change.address.key === ANY_KEY ? covers(change.address, address) : idBefore(change) === id,
    ),
  );
  const atStake = new Set(objectsAtStake(plan).map(({ text }) => text));
  const mayBeContained = ({ address }: Tracked) =>
    atStake.has(address.text) && plan.deferred.some(({ change }) => change.provider.alias);
  const isUsing = (user: Tracked, used: Tracked) =>
    needs.get(user.id)?.includes(used.id) || (dependsOn(user, used) && !mayBeContained(user));
  const destroyed = tracked.filter(({ id }) => calls.some((call) => call.id === id && call.verb === "delete"));
  return deferred.flatMap((user) => [
    ...(calls.some(({ id }) => id === user.id) ? [`${user.address.text} was changed`] : []),
    ...destroyed
      .filter((used) => isUsing(user, used))
      .map(
        ({ address, isDeposed }) => `${address.text}${isDeposed ? " (deposed)" : ""} went under ${user.address.text}`,
      ),
  ]);
}

function dependsOn({ address, stored }: Tracked, { address: { module, configText } }: Tracked): boolean {
  const isInSibling = module.path.text === address.module.path.text && module.text !== address.module.text;
  return stored.dependencies.includes(configText) && !isInSibling;
}
