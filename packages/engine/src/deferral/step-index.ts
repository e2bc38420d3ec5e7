import type { InstanceAddress } from "@planwalk/addrs";
import { isReplace } from "@planwalk/plans/internal";
import { addTo, groupedBy } from "../basics/multimap.ts";
import { type Dependency, DependencyIndex } from "../order/dependencies.ts";
import { addressOf, type ChangeStep, followersIn, type Step } from "../order/step.ts";

/** Answers questions about a finished graph of steps. */
export class StepIndex {
  readonly changing: readonly ChangeStep[];
  readonly destroys: readonly ChangeStep[];
  readonly #applying: ReadonlyMap<string, readonly ChangeStep[]>;
  readonly #evaluating = new Map<string, Step>();
  readonly #destroying: DependencyIndex<ChangeStep>;
  readonly #followers: Map<Step, Step[]>;

  constructor(steps: readonly Step[]) {
    const ofKind = (kind: "apply" | "destroy") => steps.filter((step): step is ChangeStep => step.work.kind === kind);
    const applying = ofKind("apply");
    this.changing = applying.filter(({ work }) => work.change.action !== "no-op");
    this.destroys = ofKind("destroy");
    this.#applying = groupedBy(applying, (step) => addressOf(step).text);
    this.#destroying = new DependencyIndex(this.destroys, addressOf);
    this.#followers = followersIn(steps);
    for (const step of steps) if (step.work.kind === "evaluate") this.#evaluating.set(step.work.vertex.name, step);
    for (const step of this.destroys) {
      const create = this.createReplacing(step);
      if (create) addTo(this.#followers, create, step);
    }
  }

  /** What makes an instance's value known. An ephemeral one is opened when its block is evaluated. */
  applying(address: InstanceAddress): readonly Step[] {
    const opening = address.resource.mode === "ephemeral" ? this.#evaluating.get(address.configText) : undefined;
    return opening ? [opening] : (this.#applying.get(address.text) ?? []);
  }

  destroying(dependency: Dependency): readonly ChangeStep[] | undefined {
    return this.#destroying.meantBy(dependency);
  }

  /** The other half, if the step is the destroy of a replacement. */
  createReplacing({ work }: Step): ChangeStep | undefined {
    const isHalf = work.kind === "destroy" && isReplace(work.change.action);
    return isHalf ? this.#applying.get(work.change.address.text)?.[0] : undefined;
  }

  /** What cannot be done without a step: all that is ordered next after it and, for a create, the destroy that makes room. */
  followersOf(step: Step): readonly Step[] {
    return this.#followers.get(step) ?? [];
  }
}
