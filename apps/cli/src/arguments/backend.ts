import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { BackendInitOptions, StateCopy } from "@planwalk/workspace";
import type { Invocation } from "../command.ts";

/** Fails if the flags contradict each other. */
export function backendOptions(invocation: Invocation): OrFailed<BackendInitOptions> {
  const { flags, view } = invocation;
  const migrates = flags.isOn("migrate-state") || flags.isOn("force-copy");
  const reconfigures = flags.isOn("reconfigure");
  if (reconfigures && flags.isOn("migrate-state")) {
    view.fail("Conflicting flags", "-migrate-state copies from the backend in use, and -reconfigure disregards it.");
    return FAILED;
  }
  return {
    backend: !flags.isOff("backend"),
    backendConfig: flags.all("backend-config"),
    onBackendChange: reconfigures ? "reconfigure" : migrates ? "migrate" : undefined,
    approveCopies: (copies) => askToCopy(invocation, copies),
  };
}

async function askToCopy({ flags, view, terminal, signal }: Invocation, copies: readonly StateCopy[]) {
  for (const { from, to, overwrites } of copies) {
    const line = `To copy: ${from} to ${to}${overwrites ? ", over the state that is there" : ""}`;
    view.line(line, overwrites ? "attention" : undefined);
    view.event("log", line);
  }
  if (flags.isOn("force-copy")) return "copy";
  if (flags.isOff("input") || view.isJson) return undefined;
  const answer = await terminal.readLine('Type "yes" to copy, or "no" to use the new backend as it is: ', signal);
  view.line();
  return answer?.trim() === "yes" ? "copy" : answer?.trim() === "no" ? "skip" : undefined;
}
