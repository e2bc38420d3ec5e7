import type { InstanceAddress } from "@planwalk/addrs";
import type { Change } from "@planwalk/plans";
import type { StoredObject } from "@planwalk/states";
import { reachable } from "../graph/algorithms.ts";
import { groupedBy } from "../multimap.ts";
import type { ChangeStep, Step, Steps } from "./step.ts";

/** An edge that is dropped if it would close a cycle. Those of rank 0 go first. */
export interface WeakEdge {
  readonly from: Step;
  readonly to: Step;
  readonly rank: 0 | 1;
}

export interface DestroyOrder {
  readonly destroying: readonly ChangeStep[];
  /** Creates, updates and reads. */
  readonly changing: readonly ChangeStep[];
  storedObjectOf(change: Change): StoredObject | undefined;
  /** The blocks that an object was using. */
  dependenciesOf(change: Change): readonly string[];
  readonly isFullDestroy: boolean;
}

/**
 * Rules, all by the dependencies in the state, since the configuration may have lost them:
 * - A dependent is destroyed before what it depends on.
 * - An ordinary destroy comes before the changes of its dependencies, of its dependents, and of its own instance.
 * - Under `create_before_destroy` it comes after those changes instead, and so do the destroys that must follow it.
 * - Objects in different instances of one module have nothing to do with each other.
 */
export function orderDestroys(steps: Steps, order: DestroyOrder): WeakEdge[] {
  const { destroying, changing, dependenciesOf } = order;
  if (destroying.length === 0) return [];
  const late = lateDestroys(order);
  const groups = {
    changes: new Groups(steps, changing),
    early: new Groups(
      steps,
      destroying.filter((step) => !late.has(step)),
    ),
    late: new Groups(steps, [...late]),
  };

  const weak: WeakEdge[] = [];
  const link = (step: ChangeStep, dependency: string, group: Groups, side: "before" | "after", isWeak = false) => {
    const found = group.joinFor(dependency, step.work.change.address, side);
    if (!found) return;
    const [from, to] = side === "before" ? [found.join, step] : [step, found.join];
    from.needs.push(to);
    const crossesProviders = found.provider !== step.work.change.provider.text && !order.isFullDestroy;
    if (crossesProviders || isWeak) weak.push({ from, to, rank: crossesProviders ? 0 : 1 });
  };
  for (const step of destroying) {
    for (const dependency of dependenciesOf(step.work.change)) {
      link(step, dependency, groups.early, "before");
      link(step, dependency, groups.late, "before");
      link(step, dependency, groups.changes, late.has(step) ? "after" : "before", late.has(step));
    }
  }
  for (const step of changing) {
    for (const dependency of dependenciesOf(step.work.change)) {
      link(step, dependency, groups.early, "after", step.work.change.action === "create-then-delete");
      link(step, dependency, groups.late, "before");
    }
  }

  const changeAt = new Map(changing.map((step) => [step.work.change.address.text, step]));
  for (const step of destroying) {
    const successor = changeAt.get(step.work.change.address.text);
    if (successor && late.has(step)) step.needs.push(successor);
    else successor?.needs.push(step);
  }
  return weak;
}

function lateDestroys({ destroying, storedObjectOf, dependenciesOf }: DestroyOrder): Set<ChangeStep> {
  const isLate = (change: Change) =>
    change.action === "create-then-delete" ||
    change.deposedKey !== undefined ||
    (change.action === "delete" && storedObjectOf(change)?.createBeforeDestroy);
  const deletes = groupedBy(
    destroying.filter(({ work }) => work.change.action === "delete"),
    ({ work }) => work.change.address.configText,
  );
  return reachable(
    destroying.filter(({ work }) => isLate(work.change)),
    ({ work }) =>
      dependenciesOf(work.change).flatMap((block) => {
        const steps = deletes.get(block) ?? [];
        deletes.delete(block);
        return steps;
      }),
  );
}

/** Finds the steps of a block that concern an object: those in its own module instance, or else all of them. */
export class StepsByBlock {
  readonly #byBlock: Map<string, ChangeStep[]>;
  readonly #byModule: Map<string, ChangeStep[]>;

  constructor(steps: readonly ChangeStep[]) {
    this.#byBlock = groupedBy(steps, ({ work }) => work.change.address.configText);
    this.#byModule = groupedBy(
      steps,
      ({ work: { change } }) => `${change.address.configText} ${change.address.module.text}`,
    );
  }

  concerning(block: string, { module }: InstanceAddress): readonly ChangeStep[] | undefined {
    const all = this.#byBlock.get(block);
    return all?.[0]?.work.change.address.module.path.text === module.path.text
      ? this.#byModule.get(`${block} ${module.text}`)
      : all;
  }
}

/** Gives each set of steps one join that they all wait for, and one that waits for them all. */
class Groups {
  readonly #steps: Steps;
  readonly #index: StepsByBlock;
  readonly #joins = { before: new Map<readonly ChangeStep[], Step>(), after: new Map<readonly ChangeStep[], Step>() };

  constructor(steps: Steps, members: readonly ChangeStep[]) {
    this.#steps = steps;
    this.#index = new StepsByBlock(members);
  }

  joinFor(
    block: string,
    user: InstanceAddress,
    side: "before" | "after",
  ): { join: Step; provider: string | undefined } | undefined {
    const members = this.#index.concerning(block, user);
    if (!members) return undefined;
    let join = this.#joins[side].get(members);
    if (!join) {
      join = this.#steps.add({ kind: "join" });
      this.#joins[side].set(members, join);
      for (const member of members) (side === "before" ? member : join).needs.push(side === "before" ? join : member);
    }
    return { join, provider: members[0]?.work.change.provider.text };
  }
}
