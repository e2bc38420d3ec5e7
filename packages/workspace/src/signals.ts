import { setMaxListeners } from "node:events";

/** Aborts when any of them does. All the work of a call listens to it, which Node would take for a leak. */
export function anySignal(...signals: readonly (AbortSignal | undefined)[]): AbortSignal {
  const joined = AbortSignal.any(signals.filter((signal) => signal !== undefined));
  setMaxListeners(Number.POSITIVE_INFINITY, joined);
  return joined;
}

/** Lets in what came while this thread was busy, such as a cancel. A single turn may skip Node's look for new events. */
export async function letEventsIn(): Promise<void> {
  await new Promise(setImmediate);
  await new Promise(setImmediate);
}

const LONGEST_BUSY_MILLISECONDS = 50;

/** Gives a function for busy work to call often, which now and then has it wait for `letEventsIn`. */
export function occasionalPause(): () => Promise<void> | undefined {
  let lastPause = Date.now();
  let pause: Promise<void> | undefined;
  return () => {
    if (Date.now() - lastPause < LONGEST_BUSY_MILLISECONDS) return undefined;
    pause ??= letEventsIn().then(() => {
      pause = undefined;
      lastPause = Date.now();
    });
    return pause;
  };
}
