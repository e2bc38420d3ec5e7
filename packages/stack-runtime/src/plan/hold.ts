import type { ComponentAddress, InstanceAddress } from "@planwalk/addrs/internal";
import { type Cause, causesOf, isAmong } from "@planwalk/deferring/internal";
import { addTo, destroysSomething, groupedBy, holdUnder, holdWhole, type OutsideUser } from "@planwalk/engine/internal";
import { reachable } from "@planwalk/eval/internal";
import { reportComponent } from "../operation.ts";
import { waitOn } from "../walk/waits.ts";
import type { ComponentInstance } from "../walk/walk.ts";
import { losesOutput, neededBy, type Planning } from "./planning.ts";
import type { ComponentPlan } from "./stack-plan.ts";

// Holding back between components. It works on finished plans, and asks no provider anything.

type Claims = ReadonlyMap<string, ComponentInstance>;

/** A component whose objects stay as they are in this round, and so go on using what they used before. */
interface User {
  readonly instance: ComponentInstance;
  readonly objects: readonly InstanceAddress[];
  readonly causes: readonly Cause[];
}

/**
 * Rule: nothing is destroyed under a deferred object of another component. A component that would is held as a whole, with
 * its dependents, unless a deferral awaits it. Then only its destroys are. `awaited` are the blocks behind unknown `for_each`es.
 */
export async function holdUnderDeferred(planning: Planning, claims: Claims, awaited: readonly string[]): Promise<void> {
  const { planned, state } = planning;
  const destroys = ({ plan }: ComponentPlan) => plan.changes.some(destroysSomething);
  if (![...planned.values()].some(destroys)) return;
  const instances = [...claims.values()];
  const awaitedByOwn = await Promise.all(instances.map((instance) => awaitedBy(planning, instance)));
  const needed = new Set(neededBy(planning, [...awaited, ...awaitedByOwn.flat()]).map(({ address }) => address.text));
  const stored = groupedBy(state.components.values(), ({ address }) => address.blockText);
  const storedNeeds = (block: string) => (stored.get(block) ?? []).flatMap(({ dependencies }) => dependencies);

  const usersOfNeeded = new Map<string, User[]>();
  const queue = [...instances];
  for (const instance of queue) {
    const user = userOf(planning, instance);
    if (!user) continue;
    const used = reachable(state.components.get(instance.address.text)?.dependencies ?? [], storedNeeds);
    for (const one of planned.values()) {
      const { blockText, text } = one.address;
      if (!used.has(blockText) || !destroys(one)) continue;
      if (needed.has(text)) addTo(usersOfNeeded, text, user);
      else queue.push(...holdWithDependents(planning, one.address, user).flatMap((held) => claims.get(held) ?? []));
    }
  }
  for (const [address, users] of usersOfNeeded) await holdDestroys(planning, claims, address, users);
  for (const instance of instances) await keepForRetiredProviders(planning, claims, instance);
}

function userOf({ planned, state }: Planning, instance: ComponentInstance): User | undefined {
  const { text } = instance.address;
  const own = planned.get(text)?.plan;
  const deferred = own?.deferred ?? [];
  if (own ? deferred.length === 0 : !instance.isWaiting) return undefined;
  const isDeferred = isAmong(deferred.map(({ change }) => change.address));
  const stored = Array.from(
    (own?.priorState ?? state.components.get(text)?.state)?.instances() ?? [],
    ({ address }) => address,
  );
  const objects = stored.filter((address) => address.resource.mode === "managed" && (!own || isDeferred(address)));
  return objects.length > 0 ? { instance, objects, causes: causesOf(waitOn(text)) } : undefined;
}

/** The component blocks that must be applied before an instance's own deferrals can end. */
async function awaitedBy({ planned }: Planning, instance: ComponentInstance): Promise<string[]> {
  const own = planned.get(instance.address.text);
  const isIncomplete = own ? !own.plan.complete && own.heldBy === undefined : instance.isWaiting;
  const given = isIncomplete && (await instance.arguments());
  if (!given) return [];
  if (!own) return [...given.dependencies];
  const causes = new Set([...own.plan.deferred, ...own.plan.deferredModules].flatMap(({ causes }) => causes));
  const behind = Array.from(causes, async ({ kind, unknowns }) => {
    if (kind === "provider_config") return [...(await given.behind("providers"))];
    if (unknowns.length === 0 || !unknowns.every((text) => text.startsWith("var.")))
      return [instance.address.blockText];
    const sources = await Promise.all(unknowns.map((text) => given.behind({ input: text.slice("var.".length) })));
    return sources.flatMap((blocks) => [...blocks]);
  });
  return (await Promise.all(behind)).flat();
}

function holdWithDependents(planning: Planning, { blockText, text }: ComponentAddress, user: User): string[] {
  const all = [...planning.planned.values()];
  const blocks = reachable([blockText], (block) =>
    all.flatMap((one) => (one.dependencies.includes(block) ? one.address.blockText : [])),
  );
  const isHeld = ({ address, heldBy }: ComponentPlan) =>
    heldBy === undefined && (address.blockText === blockText ? address.text === text : blocks.has(address.blockText));
  return all.filter(isHeld).map((one) => {
    replacePlan(planning, one, { plan: holdWhole(one.plan, user.causes), heldBy: user.instance.address.text });
    return one.address.text;
  });
}

async function holdDestroys(
  planning: Planning,
  claims: Claims,
  address: string,
  users: readonly User[],
): Promise<void> {
  const used = planning.planned.get(address);
  if (!used) return;
  const uses = await Promise.all(users.map((user) => useOf(planning, claims, user, used.address.blockText)));
  const strictest = uses.find(({ allowsReplacing }) => !allowsReplacing) ?? uses[0];
  if (!strictest || !(await holdInPart(planning, claims, used, strictest))) return;
  // What lives in a replaced object is lost with it.
  for (const [index, { instance, objects }] of users.entries()) {
    const own = uses[index]?.isContained ? planning.planned.get(instance.address.text) : undefined;
    const deferred = own?.plan.deferred.map((one) => ({
      ...one,
      atStake: objects.filter(isAmong([one.change.address])),
    }));
    if (own && deferred) replacePlan(planning, own, { plan: { ...own.plan, deferred } });
  }
}

/** Tells whether it replaces something behind an output. */
async function holdInPart(
  planning: Planning,
  claims: Claims,
  used: ComponentPlan,
  user: OutsideUser,
): Promise<boolean> {
  const { operation } = planning;
  const instance = claims.get(used.address.text);
  const given = await instance?.arguments();
  if (!instance || !given) return false;
  const held = await holdUnder(
    operation.engineOptions(used.address, instance.module, given.providers),
    used.plan,
    user,
  );
  reportComponent(operation.reporter, used.address, held.ok ? [] : held.diagnostics);
  if (held.ok)
    replacePlan(planning, used, {
      plan: held.value.plan,
      onlyHoldsDestroys: used.onlyHoldsDestroys || used.plan.complete,
    });
  return held.ok && held.value.replacesOutput;
}

async function useOf(planning: Planning, claims: Claims, { instance, objects, causes }: User, used: string) {
  const direct = new Set([instance]);
  for (const one of direct) {
    const blocks = await ((await one.arguments()) || undefined)?.behind("direct");
    for (const other of claims.values()) if (blocks?.has(other.address.blockText)) direct.add(other);
  }
  const isIn = ({ address }: { address: ComponentAddress }) => address.blockText === used;
  const isContained =
    neededBy(planning, planning.planned.get(instance.address.text)?.dependencies ?? []).some(isIn) &&
    ![...direct].some(isIn);
  const modules = new Map(instance.module.config.modules.map(({ path, module }) => [path.text, module]));
  const guarded = objects.find(
    ({ module, resource }) => modules.get(module.path.text)?.resources.get(resource.text)?.preventDestroy,
  );
  const address = `${instance.address.text}.${(guarded ?? objects[0])?.text}`;
  return { address, causes, isContained, isGuarded: guarded !== undefined, allowsReplacing: isContained && !guarded };
}

/** What a provider is configured from, and the outputs that tell of it, stay until that provider has deleted its objects. */
async function keepForRetiredProviders(planning: Planning, claims: Claims, instance: ComponentInstance): Promise<void> {
  const { text } = instance.address;
  const given = planning.planned.get(text)?.usesStoredProviders && (await instance.arguments());
  for (const used of given ? neededBy(planning, await given.behind("providers")).filter(losesOutput) : []) {
    const priorState = used.plan.priorState.clone();
    for (const [name, output] of used.plan.previousRunState.outputs) priorState.outputs.set(name, output);
    const outputs = used.plan.outputs.map((output) => ({
      ...output,
      deferred: output.deferred || output.after.isWhollyKnown,
    }));
    const user = { address: text, causes: causesOf(waitOn(text)), allowsReplacing: true, isGuarded: false };
    await holdInPart(planning, claims, { ...used, plan: { ...used.plan, priorState, outputs } }, user);
  }
}

function replacePlan(
  { planned, operation }: Planning,
  before: ComponentPlan,
  parts: Partial<ComponentPlan> & Pick<ComponentPlan, "plan">,
): void {
  planned.set(before.address.text, { ...before, ...parts });
  for (const { change } of parts.plan.deferred.slice(before.plan.deferred.length))
    operation.emit({ type: "component-deferral", component: before.address, change });
}
