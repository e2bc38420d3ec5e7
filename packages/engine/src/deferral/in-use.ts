import { memoised } from "@planwalk/eval/internal";
import type { ChangeStep, Step } from "../order/step.ts";
import type { Program } from "../program/program.ts";
import type { ObjectsBehind } from "./deferred-objects.ts";
import type { HoldingRule } from "./held-steps.ts";
import type { StepIndex } from "./step-index.ts";

/** Rule: nothing is destroyed under an object that still uses it. That delete or replacement waits with the object. */
export function inUse(index: StepIndex, objectsOf: ObjectsBehind): HoldingRule {
  const wholeChanges = memoised((destroys: readonly Step[]) => [
    ...destroys,
    ...destroys.flatMap((step) => index.createReplacing(step) ?? []),
  ]);
  return {
    *stepsFor(deferred) {
      for (const { dependencies } of objectsOf(deferred)) {
        for (const dependency of dependencies) {
          const destroys = index.destroying(dependency);
          if (destroys) yield wholeChanges(destroys);
        }
      }
    },
  };
}

/** Rule: `create_before_destroy` also keeps the old object until its new dependents are there. */
export function keptForNewUsers({ blocks }: Program, index: StepIndex): HoldingRule {
  const oldObjects = memoised((destroys: readonly ChangeStep[]) =>
    destroys.filter(({ work }) => work.change.action === "create-then-delete"),
  );
  return {
    *stepsFor({ address, action }) {
      if (action === "delete" || action === "no-op" || address.resource.mode !== "managed") return;
      for (const block of blocks.get(address.configText)?.dependencies() ?? []) {
        const destroys = index.destroying({ block, storedAs: block, seenFrom: address.module });
        if (destroys) yield oldObjects(destroys);
      }
    },
  };
}
