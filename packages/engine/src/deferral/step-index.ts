import type { InstanceAddress } from "@planwalk/addrs";
import { isReplace } from "@planwalk/plans/internal";
import { addTo, groupedBy } from "../basics/multimap.ts";
import { type Dependency, DependencyIndex } from "../order/dependencies.ts";
import { addressOf, type ChangeStep, type Step } from "../order/step.ts";

/** Answers questions about a finished graph of steps. */
export class StepIndex {
  readonly #applying: ReadonlyMap<string, readonly ChangeStep[]>;
  readonly #destroying: DependencyIndex<ChangeStep>;
  readonly #followers = new Map<Step, Step[]>();

  constructor(steps: readonly Step[]) {
    const ofKind = (kind: "apply" | "destroy") => steps.filter((step): step is ChangeStep => step.work.kind === kind);
    this.#applying = groupedBy(ofKind("apply"), (step) => addressOf(step).text);
    this.#destroying = new DependencyIndex(ofKind("destroy"), addressOf);
    for (const step of steps) {
      for (const need of step.needs) addTo(this.#followers, need, step);
      const create = this.createReplacing(step);
      if (!create) continue;
      addTo(this.#followers, step, create);
      addTo(this.#followers, create, step);
    }
  }

  applying(address: InstanceAddress): readonly ChangeStep[] {
    return this.#applying.get(address.text) ?? [];
  }

  destroying(dependency: Dependency): readonly ChangeStep[] | undefined {
    return this.#destroying.meantBy(dependency);
  }

  /** The other half, if the step is the destroy of a replacement. */
  createReplacing({ work }: Step): ChangeStep | undefined {
    return work.kind === "destroy" && isReplace(work.change.action) ? this.applying(work.change.address)[0] : undefined;
  }

  /** What cannot be done without a step: all that is ordered next after it, and the other half of its replacement. */
  followersOf(step: Step): readonly Step[] {
    return this.#followers.get(step) ?? [];
  }
}
