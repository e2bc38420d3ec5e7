import type { ProviderAddress, ProviderSource } from "@planwalk/addrs";
import { type Wait, waitBecause } from "@planwalk/deferring/internal";
import { failed, hasErrors, type Outcome, ok, type Range } from "@planwalk/diagnostics/internal";
import type { ProviderPool } from "@planwalk/engine/internal";
import { curableFailure, type GivenProvider } from "@planwalk/engine/internal";
import type { ProviderSchemas } from "@planwalk/eval/internal";
import { placeDiagnostics } from "@planwalk/lifecycle/internal";
import type { Reply } from "@planwalk/providers/internal";
import { type Path, type Value, withoutMarksDeep } from "@planwalk/values/internal";

/** All that it takes to configure a provider, here or on another machine. */
export interface ProviderSettings {
  readonly source: ProviderSource;
  /** What messages call it. */
  readonly address: string;
  readonly range: Range | undefined;
  /** Absent if it is not known yet which configuration is meant. */
  readonly config: Value | undefined;
  readonly unknowns: readonly string[];
  readonly deferralAllowed: boolean;
  /** The component instances behind it that have a change pending, which may cure a failure. */
  readonly pending: readonly string[];
}

export interface ProviderInstance {
  settings(): Promise<ProviderSettings>;
  /** Starts and configures it on first use. All the components that are given it share the answer. */
  connect(): Promise<Outcome<GivenProvider>>;
}

/** Finds what fills a slot of a component's module. One that `onlyDeletes` has no other use. */
export type Providers = (
  address: ProviderAddress,
  use?: { onlyDeletes: boolean },
) => Promise<Outcome<ProviderInstance>>;

/** What only the walk that evaluated the settings knows of them. */
interface Evaluation {
  rangeOf?(path: Path): Range | undefined;
  readonly wait?: Wait | undefined;
}

export async function connectProvider(
  { pool, schemas }: { readonly pool: ProviderPool; readonly schemas: ProviderSchemas },
  { source, address, range, config: marked, unknowns, deferralAllowed, pending }: ProviderSettings,
  { rangeOf = () => range, wait }: Evaluation = {},
): Promise<Outcome<GivenProvider>> {
  const block = schemas(source)?.provider;
  const started = await (marked ? pool.fresh(source) : pool.any(source));
  if (!started.ok) return started;
  const provider = started.value;
  if (!marked || !block) {
    const wait = waitBecause({ kind: "provider_config", subject: address, range, unknowns });
    return ok({ provider, unknowns, deferral: { reason: "provider_config_unknown", wait } });
  }

  const config = withoutMarksDeep(marked);
  const place = ({ diagnostics }: Reply) => placeDiagnostics(diagnostics, { address, block, sent: [marked], rangeOf });
  const checked = [...started.diagnostics, ...place(await provider.validateProviderConfig({ config }))];
  if (hasErrors(checked)) return failed(checked);
  const said = place(await provider.configure({ config, deferralAllowed }));
  const cures = pending.map((text) => ({ text }));
  const deferral =
    hasErrors(said) && deferralAllowed ? curableFailure({ subject: address, range }, said, cures, wait) : undefined;
  const diagnostics = deferral ? checked : [...checked, ...said];
  return hasErrors(diagnostics) ? failed(diagnostics) : ok({ provider, deferral, unknowns }, diagnostics);
}
