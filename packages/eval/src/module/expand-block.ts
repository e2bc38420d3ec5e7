import { ANY_KEY, type InstanceAddress, type ModuleAddress } from "@planwalk/addrs";
import type { Repeatable } from "@planwalk/configs/internal";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import { DEFAULT_LIMITS, pastLimit } from "@planwalk/hcl/internal";
import { type Expanded, expand } from "../declarations/expand.ts";
import type { Site } from "../scope/scope.ts";
import type { Walk } from "./walk.ts";

/** Expands a resource or a module call, as the walk's phase and limits allow. `address` has `[*]` for its key. */
export async function expandBlock(
  { phase, expander }: Pick<Walk, "phase" | "expander">,
  site: Site,
  block: Repeatable & { readonly range: Range },
  address: InstanceAddress | ModuleAddress,
): Promise<OrFailed<Expanded>> {
  const expanded = await expand(site, block, {
    address: address.text,
    adjust: phase.adjustExpansion?.bind(undefined, address),
    accept: (unknown) => phase.unknownExpansion({ ...unknown, address }),
    deferred: phase.alreadyDeferred?.(address),
  });
  if (!expanded || expanded.keys[0] === ANY_KEY) return expanded;

  const { limits = DEFAULT_LIMITS } = site.scope;
  const total = expander.tally(expanded.keys.length);
  if (total <= limits.instances) return expanded;
  // Only the block that passes the limit is reported. Those after it fail silently, as after any error upstream.
  if (total - expanded.keys.length > limits.instances) return FAILED;
  const detail = `With ${address.text} the configuration has too many instances: ${pastLimit(limits, "instances")}`;
  // The instances that were let in would take minutes to plan, to no purpose.
  return site.reporter.halt(error("Too many instances", detail, (block.count ?? block.forEach ?? block).range));
}
