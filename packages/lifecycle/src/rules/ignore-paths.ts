import { identical, isMapping, mapValue, type Path, type PathStep, type Value, withMarks } from "@planwalk/values";
import { withEntries, withItems } from "./parts.ts";
import { sameSensitivity } from "./sensitivity.ts";

/**
 * A path in `ignore_changes` keeps the prior value there, with its marks. A path that is missing from either object is
 * skipped, but a map key at its end need not exist: its absence is kept too.
 */
export function keepIgnoredPaths(paths: readonly Path[], prior: Value, config: Value): Value {
  return paths.reduce((kept, path) => keepAt(path, prior, kept), config);
}

function keepAt([step, ...rest]: Path, prior: Value, config: Value): Value {
  if (!step) return keepValue(prior, config);
  if (rest.length === 0 && step.kind === "index" && step.key.kind === "string") {
    // Terraform honours the key only in a map. In an object it keeps the whole value.
    return config.type.kind === "map" ? keepKey(step.key.value, prior, config) : keepValue(prior, config);
  }
  const priorPart = partAt(prior, step);
  const configPart = partAt(config, step);
  if (!priorPart || !configPart) return config;
  const markedPart = withMarks(configPart, config.marks);
  const kept = keepAt(rest, withMarks(priorPart, prior.marks), markedPart);
  return kept === markedPart ? config : withPart(config, step, kept);
}

function keepValue(prior: Value, config: Value): Value {
  const isUnknownMap = config.kind === "unknown" && config.type.kind === "map";
  return isUnknownMap || (identical(prior, config) && sameSensitivity(prior, config)) ? config : prior;
}

function keepKey(key: string, prior: Value, config: Value): Value {
  if (config.kind === "unknown" || config.type.kind !== "map") return config;
  const kept = isMapping(prior) ? prior.entries.get(key) : undefined;
  const entries = new Map(isMapping(config) ? config.entries : []);
  if (kept && kept.type !== config.type.element) return config;
  if (kept) entries.set(key, kept);
  else if (!entries.delete(key)) return config;
  return withMarks(mapValue(config.type.element, entries), config.marks);
}

/** Stricter than an expression: `.name` reaches only into objects, and `["key"]` only into maps. */
function partAt(value: Value, step: PathStep): Value | undefined {
  if (step.kind === "attribute") return value.kind === "object" ? value.entries.get(step.name) : undefined;
  if (step.key.kind === "string") return value.kind === "map" ? value.entries.get(step.key.value) : undefined;
  return value.kind === "list" || value.kind === "tuple" ? value.items[positionOf(step)] : undefined;
}

function positionOf(step: PathStep): number {
  return step.kind === "index" && step.key.kind === "number" && typeof step.key.value === "number"
    ? step.key.value
    : -1;
}

function withPart(whole: Value, step: PathStep, part: Value): Value {
  // In an attribute of any type the prior element may not fit the new collection.
  if ("element" in whole.type && whole.type.element !== part.type) return whole;
  if (whole.kind === "list" || whole.kind === "tuple")
    return withItems(whole, whole.items.with(positionOf(step), part));
  const key = step.kind === "attribute" ? step.name : step.key.kind === "string" ? step.key.value : undefined;
  return isMapping(whole) && key !== undefined ? withEntries(whole, new Map(whole.entries).set(key, part)) : whole;
}
