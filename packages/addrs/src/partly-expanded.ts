import { ANY_KEY, type InstanceKey } from "./keys.ts";
import type { ModuleAddress } from "./modules.ts";
import type { InstanceAddress } from "./resources.ts";

/** Whether it has `[*]`, and so stands for instances that are not known yet. */
export function isPartlyExpanded(address: InstanceAddress | ModuleAddress): boolean {
  if ("steps" in address) return address.steps.some((step) => step.key === ANY_KEY);
  return address.key === ANY_KEY || isPartlyExpanded(address.module);
}

function keyCovers(pattern: InstanceKey, key: InstanceKey): boolean {
  return pattern === ANY_KEY || pattern === key;
}

/** Whether `instance` is among those that `pattern` stands for. A module stands for all that is in and below it. */
export function covers(pattern: InstanceAddress | ModuleAddress, instance: InstanceAddress): boolean {
  if ("steps" in pattern) {
    return pattern.steps.every((step, depth) => {
      const other = instance.module.steps[depth];
      return other?.name === step.name && keyCovers(step.key, other.key);
    });
  }
  return (
    pattern.configText === instance.configText &&
    keyCovers(pattern.key, instance.key) &&
    covers(pattern.module, instance)
  );
}
