import type { ProviderSource } from "@planwalk/addrs";
import { waitBecause } from "@planwalk/deferring";
import { type Outcome, ok, textOf } from "@planwalk/diagnostics";
import type { GivenProvider } from "@planwalk/engine/internal";
import type { Expression } from "@planwalk/hcl";
import type { StackOperation } from "../operation.ts";

/** Starts and configures a provider instance on first use. All the components that are given it share the answer. */
export type Connect = () => Promise<Outcome<GivenProvider>>;

/** For a slot of which it is not known yet which configuration fills it. */
export async function connectUnknown(
  { pool }: Pick<StackOperation, "pool">,
  source: ProviderSource,
  { range }: Expression,
): Promise<Outcome<GivenProvider>> {
  const started = await pool.any(source);
  if (!started.ok) return started;
  const unknowns = [textOf(range)];
  const wait = waitBecause({ kind: "provider_config", subject: source.text, range, unknowns });
  return ok({ provider: started.value, unknowns, deferral: { reason: "provider_config_unknown", wait } });
}
