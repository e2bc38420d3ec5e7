import { ANY_KEY, type InstanceKey } from "@planwalk/addrs";
import type { Repeatable } from "@planwalk/configs/internal";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { FAILED, type OrFailed, type Outcome, type Range } from "@planwalk/diagnostics/internal";
import { DEFAULT_LIMITS } from "@planwalk/hcl/internal";
import {
  countExpansion,
  type Expansion,
  enabledExpansion,
  forEachExpansion,
  hasKey,
  keysOf,
  placeholderRepetition,
  type Repetition,
  repetitionOf,
  repetitionOfKey,
  SINGLE,
} from "@planwalk/instances/internal";
import { reportIfDeprecatedItself } from "../expressions/deprecation.ts";
import { awaitDependsOn, evaluateAt, type Waiting } from "../expressions/evaluate.ts";
import { unknownsBehind } from "../expressions/explain.ts";
import { evaluateOnce } from "../expressions/remembered.ts";
import { mootSite, type Site, type Unknown } from "../scope/scope.ts";

const NO_WAIT: Waiting = {};

/** A block whose `count` or `for_each` has been evaluated. */
export interface Expanded {
  readonly expansion: Expansion;
  /** Those of its instances; or just `ANY_KEY`, for the one placeholder, if they cannot be listed. */
  readonly keys: readonly InstanceKey[];
  /** What all its instances wait for. */
  readonly wait: Wait | undefined;
  /** `address` is named in diagnostics. Of a key that the expansion does not have, only the key is known. */
  siteOf(key: InstanceKey, address?: string): Site;
}

export interface UnknownRepetition {
  readonly by: "count" | "for_each" | "enabled";
  readonly range: Range;
  readonly unknowns: readonly Unknown[];
  /** What the expression waits for, if it reads something deferred. */
  readonly wait: Wait | undefined;
}

/** What the caller makes of a `count` or `for_each`. */
export interface ExpansionPolicy {
  /** The block's address, by which a run keeps the expansion once it is finished. */
  readonly address?: string;
  /** Gives the expansion that counts, for the one that is configured. */
  readonly adjust?: ((configured: Expansion) => Expansion) | undefined;
  /** Accepts one that is not known, with what its instances then wait for, or refuses it. */
  accept(unknown: UnknownRepetition): Outcome<Wait | undefined>;
  /** One that an earlier phase deferred stays unknown, even if its value is known by now. */
  readonly deferred?: Wait | undefined;
}

export async function expand(site: Site, block: Repeatable, policy: ExpansionPolicy): Promise<OrFailed<Expanded>> {
  const { scope } = site;
  const dependedOn = block.dependsOn.length > 0 ? awaitDependsOn(site, block.dependsOn) : undefined;
  const repetition = evaluateRepetition(site, block, policy);
  const [after, repeated] = dependedOn ? await Promise.all([dependedOn, repetition]) : [NO_WAIT, await repetition];
  if ((!after || !repeated) && !scope.recovers) return FAILED;

  const expansion: Expansion = repeated ? repeated.expansion : { kind: "unknown", by: repeatedBy(block) };
  const wait = joinWaits([(repeated || NO_WAIT).wait, (after || NO_WAIT).wait]);
  const isEmpty = scope.kind === "placeholder" && expansion.kind !== "unknown" && keysOf(expansion).length === 0;
  const { reporter, isMoot } = isEmpty ? mootSite(site) : site;
  return {
    expansion,
    keys: scope.kind === "instance" && expansion.kind !== "unknown" ? keysOf(expansion) : [ANY_KEY],
    wait,
    // Spelled out, because one is made for every instance and a spread is many times slower.
    siteOf: (key, address) => ({
      scope,
      reporter: address ? reporter.about(address) : reporter,
      repetition: repetitionAt(expansion, key),
      wait,
      isMoot,
      forEach: block.forEach,
      owner: site.owner,
      own: site.own,
      self: site.self,
      check: site.check,
      functions: site.functions,
    }),
  };
}

const READERS = { count: countExpansion, for_each: forEachExpansion, enabled: enabledExpansion };

function repeatedBy({ count, forEach }: Repeatable): UnknownRepetition["by"] {
  return count ? "count" : forEach ? "for_each" : "enabled";
}

function repetitionAt(expansion: Expansion, key: InstanceKey): Repetition {
  if (key === ANY_KEY) return placeholderRepetition(expansion);
  return hasKey(expansion, key) ? repetitionOf(expansion, key) : repetitionOfKey(key);
}

async function evaluateRepetition(
  site: Site,
  block: Repeatable,
  policy: ExpansionPolicy,
): Promise<OrFailed<Pick<Expanded, "expansion" | "wait">>> {
  const { scope, reporter } = site;
  const expression = block.count ?? block.forEach ?? block.enabled;
  if (!expression) return { expansion: SINGLE, wait: site.wait };
  const by = repeatedBy(block);
  if (policy.deferred) return { expansion: { kind: "unknown", by }, wait: policy.deferred };

  const evaluated = await (policy.address
    ? evaluateOnce(site, expression, { key: policy.address })
    : evaluateAt(site, expression));
  if (!evaluated) return FAILED;
  const { range } = expression;
  const value = reportIfDeprecatedItself(site, evaluated.value, range);
  const { instances: most } = scope.limits ?? DEFAULT_LIMITS;
  const configured = reporter.take(READERS[by](value, range, most));
  if (!configured) return FAILED;
  const expansion = policy.adjust && scope.kind === "instance" ? policy.adjust(configured) : configured;
  if (expansion.kind !== "unknown" || scope.kind !== "instance") return { expansion, wait: evaluated.wait };

  const wait = reporter.take(
    policy.accept({ by, range, unknowns: unknownsBehind(site, expression), wait: evaluated.wait }),
  );
  return wait !== FAILED && { expansion, wait };
}
