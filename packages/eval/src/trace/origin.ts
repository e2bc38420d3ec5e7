import type { ANY_KEY, InstanceAddress } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import { reachable } from "../graph/algorithms.ts";

/** A name, an index, or any of them. */
export type Key = string | number | typeof ANY_KEY;

/** The part of a value that is asked about. */
export interface Want {
  readonly path: readonly Key[];
  /** Only which keys that part has. */
  readonly isShape?: boolean | undefined;
}

export const WHOLE: Want = { path: [] };
export const SHAPE: Want = { path: [], isShape: true };

export function within(keys: readonly Key[], { path, isShape }: Want): Want {
  return { path: [...keys, ...path], isShape };
}

/** What is wanted of an element, once its key has been taken off. */
export function below({ path, isShape }: Want): Want {
  return { path: path.slice(1), isShape };
}

export function isOnlyShape({ path, isShape }: Want): boolean {
  return path.length === 0 && isShape === true;
}

/** Something that a value was made from. A chain may be long, so each link is found only when it is asked for. */
export type Origin = {
  readonly range: Range;
} /** A local, an output or a module's variable. An `expansion` is the `count` or `for_each` of the block at `name`. */ & (
  | { readonly kind: "value" | "expansion"; readonly name: string; from(): readonly Origin[] }
  | { readonly kind: "attribute"; readonly instance: InstanceAddress; readonly path: readonly Key[] }
  /** Of the root module or the root stack. */
  | { readonly kind: "variable"; readonly name: string; readonly want: Want }
  /** One that reads the time, chance or a file. */
  | { readonly kind: "function"; readonly name: string }
  | { readonly kind: "output"; readonly component: string; readonly name: string; readonly want: Want }
);

export function passedOn(
  kind: "value" | "expansion",
  name: string,
  range: Range,
  find: () => readonly Origin[],
): Origin {
  let found: readonly Origin[] | undefined;
  return { kind, name, range, from: () => (found ??= find()) };
}

/** Where the chains end. They pass through the expansions only if told to. */
export function endsOf(origins: readonly Origin[], { expansions = false } = {}): Origin[] {
  const isPassed = ({ kind }: Origin) => kind === "value" || (expansions && kind === "expansion");
  return [...reachable(origins, (one) => ("from" in one && isPassed(one) ? one.from() : []))].filter(
    (one) => !("from" in one),
  );
}
