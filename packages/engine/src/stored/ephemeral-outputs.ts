import type { Diagnostic } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";
import { startOperation } from "../walk/operation.ts";
import { type ConsoleOptions, plannedValues } from "./console.ts";
import { storedWalk } from "./stored-walk.ts";

/** The values hold until `close` is called, which gives what closing reported. */
export interface EphemeralOutputs {
  readonly values: ReadonlyMap<string, Value>;
  readonly diagnostics: readonly Diagnostic[];
  close(): Promise<readonly Diagnostic[]>;
}

/** Evaluates the root module's ephemeral outputs, which no plan or state holds, for a caller that hands them on. */
export async function openEphemeralOutputs(
  options: ConsoleOptions,
  purpose: "plan" | "apply",
): Promise<EphemeralOutputs> {
  const { state, variables = new Map(), changes, config } = options;
  const values = new Map<string, Value>();
  const started = await startOperation(options, state);
  if (!started.ok) return { values, diagnostics: started.diagnostics, close: async () => [] };
  const how = { variables, purpose, deferralAllowed: purpose === "plan" };
  const { root, ephemerals, reporter } = storedWalk(started.value, state, how, plannedValues(changes));
  for (const output of config.root.module.outputs.values()) {
    const evaluated = output.ephemeral && (await root.output(output).promise);
    if (evaluated) values.set(output.name, evaluated.value);
  }
  return { values, diagnostics: reporter.drain(), close: () => ephemerals.closeAll().finally(started.value.close) };
}
