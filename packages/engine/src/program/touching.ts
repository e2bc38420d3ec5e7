import type { ConfigAddress, Target } from "@planwalk/addrs/internal";
import { groupedBy } from "../basics/multimap.ts";

const indexes = new WeakMap<readonly Target[], ReadonlyMap<string, readonly Target[]>>();

const keyOf = (modules: readonly string[], resource = "") => `${modules.join(".")} ${resource}`;

/** The targets that some instance of a block could be in. A file may list thousands, so they are looked up. */
export function targetsTouching(targets: readonly Target[], { module: { names }, resource }: ConfigAddress): Target[] {
  const index =
    indexes.get(targets) ??
    groupedBy(targets, (one) => keyOf(one.module.path.names, one.kind === "resource" ? one.resource.text : undefined));
  indexes.set(targets, index);
  const around = Array.from({ length: names.length + 1 }, (_, depth) => keyOf(names.slice(0, depth)));
  return [...around, keyOf(names, resource.text)].flatMap((key) => index.get(key) ?? []);
}
