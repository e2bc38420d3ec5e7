import { type Diagnostic, failed, hasErrors, messageOf, type Outcome } from "@planwalk/diagnostics/internal";
import type { Action } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";
import type { InstanceEvent, StepName } from "./events.ts";
import { instanceError, joined, NOTHING_WRONG } from "./report.ts";
import type { Subject } from "./subject.ts";

/** A hook sees the start and the end of every step. If it throws, the instance stops with an error. */
export function announce(subject: Subject, event: InstanceEvent): readonly Diagnostic[] {
  try {
    subject.hook(event);
    return NOTHING_WRONG;
  } catch (thrown) {
    const message = messageOf(thrown);
    const detail = `A hook threw on the ${event.type} event of ${subject.address.text}: ${message}`;
    return [instanceError(subject, "Stopped by a hook", detail)];
  }
}

/** Anything returned is an error, and the step must not begin. */
export function startStep(subject: Subject, step: StepName, value?: Value, action?: Action): readonly Diagnostic[] {
  const { address, deposedKey } = subject;
  return announce(subject, { type: "step-start", address, deposedKey, step, action, value });
}

/** Returns the step's diagnostics, with the hook's error if it throws. */
export function endStep(
  subject: Subject,
  step: StepName,
  diagnostics: readonly Diagnostic[],
  value?: Value,
  action?: Action,
): readonly Diagnostic[] {
  const { address, deposedKey } = subject;
  const event = { type: "step-end", address, deposedKey, step, action, value, failed: hasErrors(diagnostics) } as const;
  return joined(diagnostics, announce(subject, event));
}

/** As `endStep`, for a step whose result is of no use after an error. */
export function endStepWith<T>(
  subject: Subject,
  step: StepName,
  outcome: Outcome<T>,
  value?: Value,
  action?: Action,
): Outcome<T> {
  const diagnostics = endStep(subject, step, outcome.diagnostics, value, action);
  return diagnostics === outcome.diagnostics ? outcome : failed(diagnostics);
}
