import type { Destroys, StoredEdge } from "./destroy-order.ts";
import { addressOf } from "./step.ts";

/**
 * Rule: an early destroy comes before the change at its own address, and a late one after it. For an object that an
 * earlier run deposed this may give way, so those edges are returned rather than added.
 */
export function orderBySuccessors({ early, late, changing }: Destroys): StoredEdge[] {
  const changeAt = new Map(changing.map((step) => [addressOf(step).text, step]));
  for (const step of early) changeAt.get(addressOf(step).text)?.needs.push(step);

  const edges: StoredEdge[] = [];
  for (const step of late) {
    const successor = changeAt.get(addressOf(step).text);
    if (!successor) continue;
    const [user, used] = [successor.work.change, step.work.change];
    if (user === used) step.needs.push(successor);
    else edges.push({ later: step, earlier: successor, user, used, purpose: "old object stays" });
  }
  return edges;
}
