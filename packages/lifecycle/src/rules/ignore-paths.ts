import {
  identical,
  isMapping,
  mapParts,
  mapValue,
  type Path,
  type PathStep,
  toPlain,
  type Value,
  valueAt,
  withMarks,
} from "@planwalk/values/internal";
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

/** Stricter than an expression: `.name` reaches only into objects, and `[key]` only into maps, lists and tuples. */
function partAt(value: Value, step: PathStep): Value | undefined {
  const fits = value.kind !== "set" && (value.kind === "object") === (step.kind === "attribute");
  return fits ? valueAt(value, [step]) : undefined;
}

function withPart(whole: Value, step: PathStep, part: Value): Value {
  // In an attribute of any type the prior element may not fit the new collection.
  if ("element" in whole.type && whole.type.element !== part.type) return whole;
  const wanted = step.kind === "attribute" ? step.name : toPlain(step.key);
  return mapParts(whole, (other, key) => (key === wanted ? part : other));
}
