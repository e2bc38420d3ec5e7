import type { Range } from "@planwalk/diagnostics";

/** Where a chain of deferrals begins. */
export interface Cause {
  /**
   * `provider` is a deferral that a provider asked for, and `failure` a provider's error that a pending change may cure.
   * `drift` is what a refresh during the apply found. `external` is a deferral outside the configuration.
   */
  readonly kind:
    | "count"
    | "for_each"
    | "enabled"
    | "provider_config"
    | "import_id"
    | "provider"
    | "failure"
    | "drift"
    | "external";
  /** The block or instance that first had to wait. */
  readonly subject: string;
  /** The expression that could not be evaluated to a known value. */
  readonly range?: Range;
  /** The unknown attributes that it reads, such as `terraform_data.zones.output`. */
  readonly unknowns: readonly string[];
  /** What the provider said, if it failed. */
  readonly words?: string | undefined;
}

/** Why a value cannot be relied on in this round. Waits link to each other, so passing one on costs nothing. */
export interface Wait {
  readonly cause?: Cause;
  readonly upstream: readonly Wait[];
}

/** A wait that begins at `cause`. */
export function waitBecause(cause: Cause, upstream?: Wait): Wait {
  return { cause, upstream: upstream ? [upstream] : [] };
}

/** The wait of something that uses all of these. Nothing if none of them waits. */
export function joinWaits(waits: Iterable<Wait | undefined>): Wait | undefined {
  let distinct: Set<Wait> | undefined;
  for (const wait of waits) {
    if (wait) distinct = (distinct ?? new Set<Wait>()).add(wait);
  }
  if (!distinct) return undefined;
  const upstream = [...distinct];
  return upstream.length === 1 ? upstream[0] : { upstream };
}

const knownCauses = new WeakMap<Wait, readonly Cause[]>();

/** The causes at the far ends of a wait's links. Chains can be long, so this keeps its own stack. */
export function causesOf(wait: Wait): readonly Cause[] {
  const pending = [wait];
  for (let next = pending.at(-1); next; next = pending.at(-1)) {
    const unexplained = knownCauses.has(next) ? [] : next.upstream.filter((link) => !knownCauses.has(link));
    for (const link of unexplained) pending.push(link);
    if (unexplained.length > 0) continue;

    pending.pop();
    if (knownCauses.has(next)) continue;
    const inherited = next.upstream.flatMap((link) => knownCauses.get(link) ?? []);
    knownCauses.set(next, [...new Set(next.cause ? [next.cause, ...inherited] : inherited)]);
  }
  return knownCauses.get(wait) ?? [];
}
