import { openStack, type Stack } from "@planwalk/workspace";
import type { Invocation } from "../../command.ts";

export function stackFor({ dir, startDir, env, signal, flags, view, workers }: Invocation): Promise<Stack> {
  const locking = { lock: !flags.isOff("lock"), lockTimeout: flags.milliseconds("lock-timeout") };
  return openStack({
    dir,
    startDir,
    env,
    signal,
    ...locking,
    workers,
    onProviderLog: view.providerLog,
    deployment: flags.text("deployment"),
  });
}
