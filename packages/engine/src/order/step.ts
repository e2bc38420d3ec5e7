import type { InstanceAddress } from "@planwalk/addrs";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { Invocation } from "@planwalk/plans/internal";
import { addTo } from "../basics/multimap.ts";

type Work =
  /** Only passes on that what it needs has finished, so that many can wait for many along few edges. */
  | { readonly kind: "join" }
  /** Evaluates a declaration in every instance of its module. For a resource that is its expansion. */
  | { readonly kind: "evaluate"; readonly vertex: Vertex }
  /** A create, an update, a read, or the checks of a no-op. */
  | { readonly kind: "apply"; readonly change: Change }
  /** Checks that an object is still what it was planned from. */
  | { readonly kind: "refresh"; readonly change: Change }
  | { readonly kind: "destroy"; readonly change: Change }
  | { readonly kind: "forget"; readonly change: Change }
  | { readonly kind: "invoke"; readonly invocation: Invocation };

export interface Step {
  readonly work: Work;
  /** What must have succeeded before it starts. */
  readonly needs: Step[];
}

export type ChangeStep = Step & { readonly work: { readonly change: Change } };

export const addressOf = ({ work }: ChangeStep): InstanceAddress => work.change.address;

/** Collects steps, and the join nodes between them, which are made when they are first asked for. */
export class Steps {
  readonly all: Step[] = [];
  readonly #joins = new Map<string, Step>();

  add<W extends Work>(work: W, needs: Step[] = []): Step & { readonly work: W } {
    const step = { work, needs };
    this.all.push(step);
    return step;
  }

  join(name: string): Step {
    const step = this.#joins.get(name) ?? this.add({ kind: "join" });
    this.#joins.set(name, step);
    return step;
  }

  findJoin(name: string): Step | undefined {
    return this.#joins.get(name);
  }
}

export function describeStep({ work }: Step): string | undefined {
  if (work.kind === "join") return undefined;
  if (work.kind === "evaluate") return work.vertex.kind === "resource" ? undefined : work.vertex.name;
  if (work.kind === "invoke") return `invoke ${work.invocation.address.text}`;
  const { address, deposedKey, action } = work.change;
  const verb = work.kind !== "apply" ? work.kind : action.includes("create") ? "create" : action;
  return `${verb} ${address.text}${deposedKey === undefined ? "" : ` (deposed ${deposedKey})`}`;
}

/** The steps that need each step. */
export function followersIn(steps: readonly Step[]): Map<Step, Step[]> {
  const followers = new Map<Step, Step[]>();
  for (const step of steps) for (const need of step.needs) addTo(followers, need, step);
  return followers;
}
