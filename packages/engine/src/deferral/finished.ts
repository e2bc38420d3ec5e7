import type { InstanceAddress, Target } from "@planwalk/addrs";
import { isAmong, type Run } from "@planwalk/deferring/internal";
import { memoised, reachable, type Vertex } from "@planwalk/eval/internal";
import type { State } from "@planwalk/states";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";
import { onlyConfiguresProviders, usersOf } from "../program/reach.ts";
import { verticesInScope } from "../program/targeting.ts";

/** Rule: a later round plans only what was deferred, and what comes after it. A `check` looks again after every round. */
export function scopeOfRound({ graph }: Program, targets: readonly Target[], { unfinished }: Run): Set<Vertex> {
  const whole = verticesInScope(graph, targets);
  if (!unfinished) return whole;
  const names = new Set(unfinished.declarations);
  const isLeft = (vertex: Vertex) =>
    names.has(vertex.kind === "expansion" ? vertex.module.node.path.text : vertex.name) ||
    (vertex.kind === "resource" && vertex.block.resource.check !== undefined);
  const left = reachable([...whole].filter(isLeft), (vertex) => usersOf(graph, vertex));
  return new Set([...whole].filter((vertex) => left.has(vertex)));
}

export type IsFinished = (address: InstanceAddress, block: Block) => boolean;

/** Rule: a finished instance answers from the state. A data source that a `check` or only a provider reads is read again. */
export function finishedIn({ graph }: Program, state: State, { unfinished }: Run): IsFinished | undefined {
  if (!unfinished) return undefined;
  const isDeferred = isAmong(unfinished.instances);
  const isReadAgain = memoised(
    (block: Block) =>
      block.resource.name.mode === "data" &&
      (block.resource.check !== undefined || onlyConfiguresProviders(graph, block)),
  );
  return (address, block) =>
    state.instance(address)?.current !== undefined && !isDeferred(address) && !isReadAgain(block);
}
