import { error, type Reporter } from "@planwalk/diagnostics/internal";
import { hasObjects, type StackState, type StoredComponent } from "../state/stack-state.ts";
import type { ComponentInstance } from "../walk/walk.ts";
import type { Reach } from "./targets.ts";

/** Of two blocks that may mean one instance, the one that declares it decides, and then the one that is sure. */
function rank({ removedBy, isTentative }: ComponentInstance): number {
  return (removedBy ? 0 : 2) + (isTentative ? 0 : 1);
}

/** The one block that answers for each instance, by address. Two that both surely mean it are an error. */
export function decideClaims(instances: readonly ComponentInstance[]) {
  const claims = new Map<string, ComponentInstance>();
  const diagnostics = instances
    .toSorted((a, b) => rank(b) - rank(a) || a.range.start - b.range.start)
    .flatMap((instance) => {
      const { text } = instance.address;
      const first = claims.get(text);
      if (!first) claims.set(text, instance);
      if (!first || first.isTentative || instance.isTentative) return [];
      const rival = first.removedBy ? "Another removed block names it too" : "It is still declared";
      return error("Cannot remove a component", `This block removes ${text}. ${rival}.`, instance.removedBy);
    });
  return { claims, diagnostics };
}

/** The stored instances that no block claims. Only those without objects may simply go. */
export function unclaimed(
  reporter: Reporter,
  state: StackState,
  claims: ReadonlyMap<string, ComponentInstance>,
  reach: Reach,
): StoredComponent[] {
  const strays = [...state.components.values()].filter(({ address }) => !claims.has(address.text) && reach(address));
  for (const { address } of strays.filter(hasObjects)) {
    const detail =
      `${address.text} still has objects, but no block declares it. Put it back, say in a moved block where it went, or add a removed block with ` +
      `from = ${address.text} and the source and providers that it had.`;
    reporter.report([error("Component no longer declared", detail)]);
  }
  return strays;
}

/** The instances that are declared and to be destroyed, but not stored. */
export function alreadyGone(state: StackState, claims: ReadonlyMap<string, ComponentInstance>): string[] {
  return [...claims].flatMap(([text, { fate, removedBy, isTentative }]) =>
    fate === "destroy" && !removedBy && !isTentative && !state.components.has(text) ? text : [],
  );
}
