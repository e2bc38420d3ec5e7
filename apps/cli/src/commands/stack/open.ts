import { openStack, type Stack } from "@planwalk/workspace";
import { operationOptions } from "../../arguments/options.ts";
import type { Invocation } from "../../command.ts";

export function stackFor(invocation: Invocation): Promise<Stack> {
  const { dir, startDir, env, signal, flags, view, workers } = invocation;
  const locking = { lock: !flags.isOff("lock"), lockTimeout: flags.milliseconds("lock-timeout") };
  return openStack({
    dir,
    startDir,
    env,
    signal,
    ...locking,
    workers,
    stateVariables: { variableArguments: operationOptions(invocation).variableArguments },
    onProviderLog: view.providerLog,
    deployment: flags.text("deployment"),
  });
}
