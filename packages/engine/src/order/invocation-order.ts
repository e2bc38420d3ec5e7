import type { Invocation } from "@planwalk/plans/internal";
import { groupedBy } from "../basics/multimap.ts";
import { addressOf, type ChangeStep, type Step, type Steps } from "./step.ts";

/** Rule: the actions of one instance run one at a time, around its change. Each also waits for all that it reads. */
export function orderInvocations(
  steps: Steps,
  invocations: readonly Invocation[],
  applying: readonly ChangeStep[],
  startOf: (block: string) => Step | undefined,
): void {
  if (invocations.length === 0) return;
  const changes = new Map(applying.map((step) => [addressOf(step).text, step]));
  for (const [resource, list] of groupedBy(invocations, ({ trigger }) => trigger?.resource.text)) {
    const change = changes.get(resource ?? "");
    const chain = (when: "before" | "after", first: readonly Step[]) => {
      let earlier = first;
      for (const invocation of list.filter(({ trigger }) => (trigger?.event ?? "after").startsWith(when))) {
        const start = startOf(invocation.address.configText);
        earlier = [steps.add({ kind: "invoke", invocation }, earlier.concat(start ?? []))];
      }
      return earlier;
    };
    change?.needs.push(...chain("before", change.needs));
    chain("after", change ? [change] : []);
  }
}
