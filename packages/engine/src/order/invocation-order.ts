import type { Change, Invocation } from "@planwalk/plans/internal";
import { groupedBy } from "../basics/multimap.ts";
import type { Destroys, StoredEdge } from "./destroy-order.ts";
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
    // What the new object needs may be made only once the old one is gone.
    const first = change?.needs.filter(({ work }) => !isDestroyedFirst(change.work.change) || work.kind === "refresh");
    change?.needs.push(...chain("before", first ?? []));
    chain("after", change ? [change] : []);
  }
}

/** Rule: the actions before a replacement come before all of it, since one may be there to save the old object. */
export function edgesOfInvocations({ early, changing }: Destroys): StoredEdge[] {
  const destroyOf = new Map(early.map((step) => [step.work.change, step]));
  return changing.flatMap(({ work: { change }, needs }) => {
    const later = destroyOf.get(change);
    const earlier = later && needs.find(({ work }) => work.kind === "invoke");
    return earlier ? { later, earlier, user: change, used: change, purpose: "old object stays" } : [];
  });
}

function isDestroyedFirst({ action, keepsOldObject }: Change): boolean {
  return action === "delete-then-create" && !keepsOldObject;
}
