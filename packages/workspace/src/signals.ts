import { setMaxListeners } from "node:events";

/** Aborts when any of them does. All the work of a call listens to it, which Node would take for a leak. */
export function anySignal(...signals: readonly (AbortSignal | undefined)[]): AbortSignal {
  const joined = AbortSignal.any(signals.filter((signal) => signal !== undefined));
  setMaxListeners(Number.POSITIVE_INFINITY, joined);
  return joined;
}
