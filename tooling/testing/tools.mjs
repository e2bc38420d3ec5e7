// Declares tests that need a program which may not be installed.
import { test } from "vitest";
import { HOW_TO_INSTALL, missingTools, toolsAreRequired } from "./locations.mjs";

export {
  chromiumPath,
  offlineEnv,
  pluginDir,
  providerPath,
  referenceDir,
  sshdPath,
  terraformPath,
  tofuPath,
} from "./locations.mjs";

/** Skips the running test if a tool is missing; under PLANWALK_REQUIRE_TOOLS=1, fails it. */
export function requireTools(context, tools) {
  const missing = missingTools(tools).join(", ");
  if (!missing) return;
  if (toolsAreRequired) throw new Error(`Missing test tools: ${missing}. ${HOW_TO_INSTALL}`);
  context.skip(`needs ${missing}`);
}

/** As vitest's `test`. Each of `tools` is "terraform", "tofu", "sshd", "postgres", "kubernetes", "temporal", "moto", "chromium" or "provider:TYPE". */
export function testWith(tools, name, body, timeout) {
  const guarded = (context) => {
    requireTools(context, tools);
    return body(context);
  };
  test(name, guarded, timeout);
}
