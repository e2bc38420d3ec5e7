import type { Repeatable } from "../model/module.ts";
import { Content } from "./content.ts";

/** The `enabled` argument in the `lifecycle` block of a resource or a module call. */
export function readEnabled(
  owner: Content,
  base: Repeatable | undefined,
): Pick<Repeatable, "enabled" | "overridingEnabled"> {
  const [lifecycle] = owner.blocks("lifecycle");
  const own = lifecycle && Content.open(lifecycle.body, { optional: ["enabled"] }, []).attribute("enabled");
  const overridingEnabled = base && (own?.range ?? base.overridingEnabled);
  const enabled = base ? base.enabled : own?.expression;
  if (!enabled) return overridingEnabled ? { overridingEnabled } : {};
  const other = owner.attribute("count") ?? owner.attribute("for_each");
  if (other) {
    const detail = "enabled gives a block one instance or none, so it goes with neither count nor for_each.";
    owner.report("Both enabled and a repetition are set", detail, other.nameRange);
  }
  return { enabled, overridingEnabled };
}
