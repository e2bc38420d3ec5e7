import { ANY_KEY, type InstanceKey } from "./keys.ts";
import type { ModuleAddress } from "./modules.ts";
import type { InstanceAddress, ResourceName } from "./resources.ts";

/**
 * By code point, which `<` is not: it puts characters beyond U+FFFF before U+E000. The order is that of `compareStrings`
 * in @planwalk/values, which is too large a package to depend on for this.
 */
function compareText(a: string, b: string): number {
  if (a === b) return 0;
  let at = 0;
  while (at < a.length && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

function rankOfKey(key: InstanceKey): number {
  if (key === undefined) return 0;
  if (key === ANY_KEY) return 3;
  return typeof key === "number" ? 1 : 2;
}

/** No key, then numbers, then strings, then `ANY_KEY`. */
export function compareKeys(a: InstanceKey, b: InstanceKey): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (typeof a === "string" && typeof b === "string") return compareText(a, b);
  return rankOfKey(a) - rankOfKey(b);
}

/** Shallow modules first, then step by step. */
export function compareModules(a: ModuleAddress, b: ModuleAddress): number {
  if (a === b) return 0;
  let order = a.steps.length - b.steps.length;
  for (let depth = 0; order === 0; depth++) {
    const left = a.steps[depth];
    const right = b.steps[depth];
    if (!left || !right) break;
    order = compareText(left.name, right.name) || compareKeys(left.key, right.key);
  }
  return order;
}

function compareResources(a: ResourceName, b: ResourceName): number {
  if (a === b) return 0;
  return compareText(a.mode, b.mode) || compareText(a.type, b.type) || compareText(a.name, b.name);
}

/** The order of a plan: by module, data sources before managed resources, then by type, name and key. */
export function compareInstances(a: InstanceAddress, b: InstanceAddress): number {
  return compareModules(a.module, b.module) || compareResources(a.resource, b.resource) || compareKeys(a.key, b.key);
}
