import { ANY_KEY, type InstanceAddress, type InstanceKey, instanceAddress, type ModuleAddress } from "@planwalk/addrs";
import type { Repeatable, Resource } from "@planwalk/configs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { error, type Range } from "@planwalk/diagnostics";
import { DEFAULT_LIMITS, pastLimit } from "@planwalk/hcl";
import {
  countExpansion,
  type Expansion,
  forEachExpansion,
  keysOf,
  placeholderRepetition,
  repetitionOf,
  SINGLE,
} from "@planwalk/instances";
import { awaitDependsOn, evaluateAt } from "../expressions/evaluate.ts";
import { unknownsBehind } from "../expressions/explain.ts";
import { recovers, report, type Site } from "../expressions/site.ts";
import type { ModuleInstance } from "../module-instance.ts";
import { reportIfDeprecatedItself } from "./deprecation.ts";

type Block = Repeatable & { readonly range: Range };

const NO_WAIT: { readonly wait?: Wait } = {};

/** A resource or module call whose `count` or `for_each` has been evaluated. */
export interface Expanded {
  /** The one that declares the block. */
  readonly module: ModuleInstance;
  readonly expansion: Expansion;
  /** Those of its instances; or just `ANY_KEY`, for the one placeholder, if they cannot be listed. */
  readonly keys: readonly InstanceKey[];
  /** What all its instances wait for. */
  readonly wait: Wait | undefined;
  /** `address` is named in diagnostics. */
  siteOf(key: InstanceKey, address?: string): Site;
}

export async function expandResource(module: ModuleInstance, resource: Resource): Promise<Expanded | undefined> {
  const site = { ...module.site, owner: resource, check: resource.check };
  const expanded = await expand(site, resource, instanceAddress(module.address, resource.name, ANY_KEY));
  if (expanded && module.kind === "instance")
    module.walk.expander.recordResource(module.address, resource.name, expanded.expansion);
  return expanded;
}

/** `address` is the block's, with `[*]` for its key. */
export async function expand(
  site: Site,
  block: Block,
  address: InstanceAddress | ModuleAddress,
): Promise<Expanded | undefined> {
  const dependedOn = block.dependsOn.length > 0 ? awaitDependsOn(site, block.dependsOn) : undefined;
  const repetition = evaluateRepetition(site, block, address);
  const [after, repeated] = dependedOn ? await Promise.all([dependedOn, repetition]) : [NO_WAIT, await repetition];
  if ((!after || !repeated) && !recovers(site)) return undefined;

  const expansion = repeated?.expansion ?? { kind: "unknown", by: block.count ? "count" : "for_each" };
  const wait = joinWaits([repeated?.wait, after?.wait]);
  const canList = site.module.kind === "instance" && expansion.kind !== "unknown";
  if (canList && !isWithinLimit(site, block, address, expansion)) return undefined;
  const isEmpty = site.module.kind === "placeholder" && expansion.kind !== "unknown" && keysOf(expansion).length === 0;
  return {
    module: site.module,
    expansion,
    keys: canList ? keysOf(expansion) : [ANY_KEY],
    wait,
    // Spelled out, because one is made for every instance and a spread is many times slower.
    siteOf: (key, instance = site.address) => ({
      module: site.module,
      repetition: key === ANY_KEY ? placeholderRepetition(expansion) : repetitionOf(expansion, key),
      wait,
      isMoot: site.isMoot || isEmpty,
      forEach: block.forEach,
      owner: site.owner,
      own: site.own,
      self: site.self,
      check: site.check,
      address: instance,
      functions: site.functions,
    }),
  };
}

/** Only the block that passes the limit is reported. Those after it fail silently, as after any error upstream. */
function isWithinLimit(
  site: Site,
  block: Block,
  address: InstanceAddress | ModuleAddress,
  expansion: Expansion,
): boolean {
  const { walk } = site.module;
  const { expander, limits = DEFAULT_LIMITS } = walk;
  const count =
    expansion.kind === "count" ? expansion.count : expansion.kind === "for_each" ? expansion.entries.size : 1;
  const total = expander.tally(count);
  if (total <= limits.instances) return true;
  if (total - count > limits.instances) return false;
  const detail = `With ${address.text} the configuration has too many instances: ${pastLimit(limits, "instances")}`;
  const refusal = error("Too many instances", detail, (block.count ?? block.forEach ?? block).range);
  // The instances that were let in would take minutes to plan, to no purpose.
  if (walk.halt) walk.halt(refusal);
  else walk.report(refusal);
  return false;
}

async function evaluateRepetition(
  site: Site,
  { count, forEach }: Repeatable,
  address: InstanceAddress | ModuleAddress,
): Promise<{ expansion: Expansion; wait: Wait | undefined } | undefined> {
  const { phase, limits = DEFAULT_LIMITS } = site.module.walk;
  const expression = count ?? forEach;
  if (!expression) return { expansion: SINGLE, wait: site.wait };
  const by = count ? "count" : "for_each";
  const deferred = phase.alreadyDeferred?.(address);
  if (deferred) return { expansion: { kind: "unknown", by }, wait: deferred };

  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return undefined;
  const { range } = expression;
  const value = reportIfDeprecatedItself(site, evaluated.value, range);
  const read = count ? countExpansion(value, range, limits.instances) : forEachExpansion(value, range);
  if (!report(site, read.diagnostics) || !read.ok) return undefined;
  if (read.value.kind !== "unknown" || site.module.kind !== "instance")
    return { expansion: read.value, wait: evaluated.wait };

  const unknowns = unknownsBehind(site, expression);
  const accepted = phase.unknownExpansion({ address, by, range, unknowns, wait: evaluated.wait });
  return report(site, accepted.diagnostics) && accepted.ok
    ? { expansion: read.value, wait: accepted.value }
    : undefined;
}
