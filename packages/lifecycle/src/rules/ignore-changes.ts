import type { BlockSchema } from "@planwalk/schema";
import type { Value } from "@planwalk/values";
import type { Desired } from "../subject.ts";
import { asConfiguration } from "./ignore-all.ts";
import { keepIgnoredPaths } from "./ignore-paths.ts";

/** `ignore_changes` edits the configuration before the provider sees it. On create there is nothing to keep. */
export function ignoringChanges(block: BlockSchema, { config, ignoreChanges }: Desired, prior: Value): Value {
  if (prior.kind === "null" || ignoreChanges.length === 0) return config;
  return ignoreChanges === "all" ? asConfiguration(block, prior) : keepIgnoredPaths(ignoreChanges, prior, config);
}

/** The legacy SDK may change what it was given, with defaults or by normalising, so its plan is edited as well. */
export function ignoringLegacyChanges({ ignoreChanges }: Desired, prior: Value, planned: Value): Value {
  if (prior.kind === "null") return planned;
  return ignoreChanges === "all" ? prior : keepIgnoredPaths(ignoreChanges, prior, planned);
}
