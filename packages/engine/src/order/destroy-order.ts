import type { Change } from "@planwalk/plans";
import { type Dependency, DependencyIndex } from "./dependencies.ts";
import { type SharedList, shareLists } from "./shared-lists.ts";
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

/** One edge that orders just as all its `parts` together do. */
export interface EdgeBundle extends Pick<StoredEdge, "later" | "earlier"> {
  parts(): readonly StoredEdge[];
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
export function edgesOfDestroys(steps: Steps, destroys: Destroys): EdgeBundle[] {
  const early = new Joins(steps, destroys.early);
  const late = new Joins(steps, destroys.late);
  const changes = new Joins(steps, destroys.changing);
  const { edges, place } = placing([...destroys.early, ...destroys.late, ...destroys.changing], destroys);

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
export function edgesOfRefreshes(steps: Steps, refreshing: readonly ChangeStep[], destroys: Destroys): EdgeBundle[] {
  const destroying = [...destroys.early, ...destroys.late];
  const [ofDestroys, ofRefreshes] = [new Joins(steps, destroying), new Joins(steps, refreshing)];
  const { edges, place } = placing([...refreshing, ...destroying], destroys);
  for (const step of refreshing) place(step, "before", ofDestroys, "custom");
  for (const step of destroying) place(step, "after", ofRefreshes, "custom");
  return edges;
}

/** Collects the edges that put each of `users` before or after the steps of its dependencies. */
function placing(users: readonly ChangeStep[], { dependenciesOf }: Destroys) {
  const changes = [...new Set(users.map(({ work }) => work.change))];
  const shared = shareLists(changes, dependenciesOf);
  const lists = new Map(changes.map((change, index) => [change, shared[index]]));
  const edges: EdgeBundle[] = [];
  function place(step: ChangeStep, side: Side, others: Joins, purpose: Purpose): void {
    const user = step.work.change;
    const ends = (join: Step) => (side === "before" ? { earlier: step, later: join } : { earlier: join, later: step });
    const parts = () =>
      dependenciesOf(user).flatMap((dependency) => {
        const found = others.joinFor(dependency, side);
        return found ? [{ ...ends(found.join), user, dependency, used: found.used, purpose }] : [];
      });
    const join = others.joinForAll(lists.get(user), side);
    if (join) edges.push({ ...ends(join), parts });
  }
  return { edges, place };
}

type Side = "before" | "after";

/** Gives the steps of each dependency one join that they all wait for, and one that waits for them all. */
class Joins {
  readonly #steps: Steps;
  readonly #index: DependencyIndex<ChangeStep>;
  readonly #joins = { before: new Map<readonly ChangeStep[], Step>(), after: new Map<readonly ChangeStep[], Step>() };
  readonly #ofLists = {
    before: new Map<SharedList<Dependency>, Step | undefined>(),
    after: new Map<SharedList<Dependency>, Step | undefined>(),
  };

  constructor(steps: Steps, members: readonly ChangeStep[]) {
    this.#steps = steps;
    this.#index = new DependencyIndex(members, addressOf);
  }

  joinForAll(list: SharedList<Dependency> | undefined, side: Side): Step | undefined {
    const known = this.#ofLists[side];
    const missing: SharedList<Dependency>[] = [];
    let link = list;
    for (; link && !known.has(link); link = link.rest) missing.push(link);
    let join = link && known.get(link);
    for (const link of missing.reverse()) {
      const own = this.joinFor(link.last, side)?.join;
      join = join && own ? this.#join([join, own], side) : (join ?? own);
      known.set(link, join);
    }
    return join;
  }

  joinFor(dependency: Dependency, side: Side): { join: Step; used: Change } | undefined {
    const members = this.#index.meantBy(dependency);
    if (!members?.[0]) return undefined;
    const join = this.#joins[side].get(members) ?? this.#join(members, side);
    this.#joins[side].set(members, join);
    return { join, used: members[0].work.change };
  }

  #join(members: readonly Step[], side: Side): Step {
    const join = this.#steps.add({ kind: "join" }, side === "after" ? [...members] : []);
    if (side === "before") for (const member of members) member.needs.push(join);
    return join;
  }
}
