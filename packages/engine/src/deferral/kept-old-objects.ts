import type { Change, Plan } from "@planwalk/plans";
import { DependencyIndex, dependencyReader } from "../order/dependencies.ts";
import type { Program } from "../program/program.ts";
import { deferredObjects } from "./deferred-objects.ts";

/** Rule: `create_before_destroy` keeps the old object, deposed, while a deferred one depends on it. */
export function keepingOldObject(program: Program, { changes, deferred, priorState }: Plan): Set<Change> {
  const replacements = changes.filter(({ action }) => action === "create-then-delete");
  if (replacements.length === 0) return new Set();
  const index = new DependencyIndex(replacements, ({ address }) => address);
  const users = deferredObjects(deferred, priorState, dependencyReader(program));
  const used = new Set(users.flatMap(({ dependencies }) => dependencies.map((each) => index.meantBy(each))));
  return new Set([...used].flatMap((list) => list ?? []));
}
