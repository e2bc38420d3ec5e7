import type { Diagnostic } from "@planwalk/diagnostics";
import { type Value, withoutMarksDeep } from "@planwalk/values/internal";
import { diagnosticsOf } from "../contract/reply.ts";
import { checkEphemeralValues } from "../rules/ephemeral-values.ts";
import type { Subject } from "../subject.ts";

/** Lets the provider judge a configuration of any mode, which may still hold unknowns. */
export async function validateInstance(subject: Subject, config: Value): Promise<readonly Diagnostic[]> {
  const misplaced = checkEphemeralValues(subject, config);
  if (misplaced.length > 0) return misplaced;
  const { mode, type } = subject.address.resource;
  const reply = await subject.provider.validateConfig({ mode, type, config: withoutMarksDeep(config) });
  return diagnosticsOf(subject, reply, "configuration", config);
}
