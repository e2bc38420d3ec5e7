import { isBusy, mayPass, ServerBusy } from "@planwalk/network";

/** A store's failure that may pass by itself. */
export interface Outage {
  /** How long the store asked to be left alone, or 0. */
  readonly waitSeconds: number;
}

export function outageOf(thrown: unknown): Outage | undefined {
  if (thrown instanceof ServerBusy) return { waitSeconds: thrown.waitSeconds };
  // The errors of the AWS SDK.
  const status = (thrown as { $metadata?: { httpStatusCode?: number } } | undefined)?.$metadata?.httpStatusCode;
  return mayPass(thrown) || isBusy(status ?? 0) ? { waitSeconds: 0 } : undefined;
}
