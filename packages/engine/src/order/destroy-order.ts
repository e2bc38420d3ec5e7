import type { Change } from "@planwalk/plans";
import { type Dependency, DependencyIndex } from "./dependencies.ts";
import { addressOf, type ChangeStep, type Step, type Steps } from "./step.ts";

/** `later` waits for `earlier`, because the object of `user` has a stored dependency. */
export interface StoredEdge {
  readonly later: Step;
  readonly earlier: Step;
  readonly user: Change;
  /** None between the objects of one instance. */
  readonly dependency?: Dependency;
  /** One of the changes at the dependency's end. */
  readonly used: Change;
  readonly purpose: Purpose;
}

/** `custom` keeps Terraform's order, but protects no object that is in use. */
type Purpose = "dependent goes first" | "old object stays" | "custom";

export interface Destroys {
  readonly early: readonly ChangeStep[];
  readonly late: readonly ChangeStep[];
  /** Creates, updates and reads. */
  readonly changing: readonly ChangeStep[];
  dependenciesOf(change: Change): readonly Dependency[];
}

/**
 * Rules, by the dependencies that each object is known to have:
 * - A dependent is destroyed before what it depends on.
 * - An early destroy comes before the changes of its dependencies and of its dependents.
 * - A late one comes after them.
 */
export function edgesOfDestroys(steps: Steps, destroys: Destroys): StoredEdge[] {
  const early = new Joins(steps, destroys.early);
  const late = new Joins(steps, destroys.late);
  const changes = new Joins(steps, destroys.changing);
  const edges: StoredEdge[] = [];
  const place = (step: ChangeStep, side: Side, others: Joins, purpose: Purpose) => {
    for (const edge of edgesOf(step, side, others, purpose, destroys)) edges.push(edge);
  };

  for (const step of [...destroys.early, ...destroys.late]) {
    place(step, "before", early, "dependent goes first");
    place(step, "before", late, "dependent goes first");
  }
  for (const step of destroys.early) place(step, "before", changes, "dependent goes first");
  for (const step of destroys.late) place(step, "after", changes, "custom");
  for (const step of destroys.changing) {
    place(step, "after", early, "custom");
    place(step, "before", late, "old object stays");
  }
  return edges;
}

/** Rule: an object that was planned from the state is refreshed before anything is destroyed that it uses, or that uses it. */
export function edgesOfRefreshes(steps: Steps, refreshing: readonly ChangeStep[], destroys: Destroys): StoredEdge[] {
  const destroying = [...destroys.early, ...destroys.late];
  const [ofDestroys, ofRefreshes] = [new Joins(steps, destroying), new Joins(steps, refreshing)];
  return [
    ...refreshing.flatMap((step) => edgesOf(step, "before", ofDestroys, "custom", destroys)),
    ...destroying.flatMap((step) => edgesOf(step, "after", ofRefreshes, "custom", destroys)),
  ];
}

function edgesOf(step: ChangeStep, side: Side, others: Joins, purpose: Purpose, destroys: Destroys): StoredEdge[] {
  const user = step.work.change;
  return destroys.dependenciesOf(user).flatMap((dependency) => {
    const found = others.joinFor(dependency, side);
    if (!found) return [];
    const [earlier, later] = side === "before" ? [step, found.join] : [found.join, step];
    return [{ later, earlier, user, dependency, used: found.used, purpose }];
  });
}

type Side = "before" | "after";

/** Gives the steps of each dependency one join that they all wait for, and one that waits for them all. */
class Joins {
  readonly #steps: Steps;
  readonly #index: DependencyIndex<ChangeStep>;
  readonly #joins = { before: new Map<readonly ChangeStep[], Step>(), after: new Map<readonly ChangeStep[], Step>() };

  constructor(steps: Steps, members: readonly ChangeStep[]) {
    this.#steps = steps;
    this.#index = new DependencyIndex(members, addressOf);
  }

  joinFor(dependency: Dependency, side: Side): { join: Step; used: Change } | undefined {
    const members = this.#index.meantBy(dependency);
    if (!members?.[0]) return undefined;
    let join = this.#joins[side].get(members);
    if (!join) {
      join = this.#steps.add({ kind: "join" });
      this.#joins[side].set(members, join);
      for (const member of members) {
        if (side === "before") member.needs.push(join);
        else join.needs.push(member);
      }
    }
    return { join, used: members[0].work.change };
  }
}
