import type { Plan } from "@planwalk/plans";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Program } from "../program/program.ts";
import type { StoredEdge } from "./destroy-order.ts";

/** Where edges contradict each other, the less firm gives way. */
export const Firmness = {
  /** The old object has never used it. */
  newReference: 0,
  custom: 1,
  /** An earlier run asked for `create_before_destroy`, and what the object uses may have lost it since. */
  formerlyKept: 2,
  /** A provider may be configured from the very object that is replaced. */
  acrossProviders: 3,
  pastUseAcrossProviders: 4,
  /** The configuration has it too, so a refresh may have stored it before the object came to use it. */
  configured: 5,
  /** Never gives way. */
  pastUse: 6,
} as const;

/** Rule: what an object is known to have used counts for more than what it may only be about to use. */
export function firmnessOf(
  program: Program,
  { mode, previousRunState }: Pick<Plan, "mode" | "previousRunState">,
  { user, used, dependency, purpose }: StoredEdge,
): number {
  if (!dependency) return Firmness.formerlyKept;
  const block = program.blocks.get(user.address.configText);
  const isConfigured = (block?.dependencies() ?? []).includes(dependency.block);
  const wasStored = storedObjectIn(previousRunState, user)?.dependencies.includes(dependency.storedAs);
  if (isConfigured && !wasStored) return Firmness.newReference;
  if (purpose === "custom") return Firmness.custom;
  if (purpose === "old object stays" && used.action === "delete") return Firmness.formerlyKept;
  if (mode !== "destroy" && user.provider.text !== used.provider.text)
    return isConfigured ? Firmness.acrossProviders : Firmness.pastUseAcrossProviders;
  return isConfigured ? Firmness.configured : Firmness.pastUse;
}
