import { warning } from "@planwalk/diagnostics/internal";
import type { Operation } from "../operation.ts";

type Listener<Event> = (event: Event) => unknown;

/**
 * A run does not wait for a listener, so nothing would handle its rejection, and Node would end the process in the middle
 * of an apply. Here the first failure becomes a warning. `canRefuse` names the events whose step an exception is to stop.
 */
export function guardedListener<Event>(
  op: Operation,
  name: string,
  listener: Listener<Event> | undefined,
  canRefuse: (event: Event) => boolean = () => false,
): ((event: Event) => void) | undefined {
  if (!listener) return undefined;
  let hasFailed = false;
  const report = (thrown: unknown) => {
    const reason = thrown instanceof Error ? thrown.message : typeof thrown === "string" ? thrown : "it gave no reason";
    if (!hasFailed) op.report([warning("A listener failed", `The run went on, although ${name} failed: ${reason}`)]);
    hasFailed = true;
  };
  return (event) => {
    try {
      const result = listener(event);
      if (result !== undefined) Promise.resolve(result).catch(report);
    } catch (thrown) {
      if (canRefuse(event)) throw thrown;
      report(thrown);
    }
  };
}

/** The engine fails the instance of an event whose listener throws. */
export function isStepEvent({ type }: { readonly type: string }): boolean {
  return !["component", "provision-output", "waiting", "deferred", "tainted"].includes(type);
}
