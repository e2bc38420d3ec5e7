import type { Diagnostic } from "@planwalk/diagnostics";
import type { Action } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";
import { announce, startStep } from "../announce.ts";
import type { InstanceEvent } from "../events.ts";
import type { Subject } from "../subject.ts";

/**
 * To a hook, a create or delete and its provisioners are one step, which fails if any part of it does. `work` does them
 * with the subject that it is given, and yields the final object, or nothing after a failure.
 */
export async function asOneStep(
  subject: Subject,
  action: Action,
  before: Value | undefined,
  work: (subject: Subject) => Promise<Value | undefined>,
): Promise<{ readonly value: Value | undefined; readonly diagnostics: readonly Diagnostic[] }> {
  const refused = startStep(subject, "apply", before, action);
  if (refused.length > 0) return { value: undefined, diagnostics: refused };
  const hook = (event: InstanceEvent) => ("step" in event && event.step === "apply" ? undefined : subject.hook(event));
  const value = await work({ ...subject, hook });
  const { address, deposedKey } = subject;
  const ended = { type: "step-end", address, deposedKey, step: "apply", action, value, failed: !value } as const;
  return { value, diagnostics: announce(subject, ended) };
}
