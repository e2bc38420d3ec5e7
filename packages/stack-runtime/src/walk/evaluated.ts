import type { Value } from "@planwalk/values";

/** The components that something comes from, directly or through other values. */
export interface Upstream {
  /** Their blocks, by `ComponentAddress.blockText`. */
  readonly needs: ReadonlySet<string>;
  /** Names one that has deferred changes, which defers all that comes after it. */
  readonly heldBy?: string | undefined;
}

export interface Evaluated {
  readonly value: Value;
  readonly upstream: Upstream;
}

export const NO_UPSTREAM: Upstream = { needs: new Set() };

export function joinUpstream(all: readonly Upstream[]): Upstream {
  const distinct = [...new Set(all)].filter((upstream) => upstream !== NO_UPSTREAM);
  if (distinct.length <= 1) return distinct[0] ?? NO_UPSTREAM;
  return {
    needs: new Set(distinct.flatMap(({ needs }) => [...needs])),
    heldBy: distinct.find(({ heldBy }) => heldBy !== undefined)?.heldBy,
  };
}

/** Nothing if any of them is missing, as it is after an error. */
export async function allOf<T>(results: Iterable<Promise<T | undefined> | T | undefined>): Promise<T[] | undefined> {
  const settled = await Promise.all(results);
  const present = settled.filter((result) => result !== undefined);
  return present.length === settled.length ? present : undefined;
}

/** Computed on first demand, at most once. It starts from an empty stack, so a chain may be as long as it likes. */
export function lazy<T>(compute: () => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => {
    started ??= Promise.resolve().then(compute);
    return started;
  };
}
