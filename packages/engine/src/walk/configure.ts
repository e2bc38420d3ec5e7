import type { ProviderAddress } from "@planwalk/addrs";
import { providerBlockOf } from "@planwalk/addrs/internal";
import type { Deferral, Wait } from "@planwalk/deferring/internal";
import {
  type Diagnostic,
  error,
  FAILED,
  hasErrors,
  type OrFailed,
  type Outcome,
  ok,
  type Reporter,
} from "@planwalk/diagnostics/internal";
import { evaluateAt, evaluateBody, type Site, type Unknown, unknownsBehind } from "@planwalk/eval/internal";
import { placeDiagnostics } from "@planwalk/lifecycle/internal";
import type { Provider, ProviderDiagnostic } from "@planwalk/providers/internal";
import { type Path, type Value, withoutMarksDeep } from "@planwalk/values/internal";
import type { EngineOptions, GivenProvider } from "../basics/options.ts";
import type { ProviderPool } from "../basics/provider-pool.ts";
import type { Program } from "../program/program.ts";
import type { ProviderSetup } from "../program/provider-setup.ts";
import type { Purpose } from "./purpose.ts";
import { standIn } from "./stand-in.ts";
import { refusalOf } from "./unknown-provider.ts";

export interface ConfiguredProvider {
  readonly setup: ProviderSetup;
  /** With the key, if it is one instance of its block. */
  readonly address: ProviderAddress;
  readonly provider: Provider;
  /** What its configuration waits for. */
  readonly wait: Wait | undefined;
  readonly isWhollyKnown: boolean;
  /** By the caller, whose later rounds may make more of its configuration known, whatever this plan is for. */
  readonly isGiven: boolean;
  /** The attributes that leave its configuration partly unknown. */
  readonly unknowns: readonly Unknown[];
  /** Why it could not be configured, so that a stand-in answers for it. */
  readonly deferral?: Deferral | undefined;
  /** Why it may be asked nothing about real objects. */
  readonly refusal?: Diagnostic | undefined;
}

/** Makes a deferral of a provider's refusal to be configured, if a pending change may cure it. */
export type ExcuseProvider = (
  setup: ProviderSetup,
  said: readonly Diagnostic[],
  wait: Wait | undefined,
) => Deferral | undefined;

interface Configuring extends Pick<EngineOptions, "rootProviders" | "substitutes"> {
  readonly setups: Program["providers"];
  readonly reporter: Reporter;
  readonly pool: ProviderPool;
  readonly purpose: Purpose;
  readonly deferralAllowed: boolean;
  readonly excuse: ExcuseProvider | undefined;
  siteOfProvider(setup: ProviderSetup, key?: string): Promise<OrFailed<Site>>;
}

export async function configureProvider(
  how: Configuring,
  address: ProviderAddress,
): Promise<OrFailed<ConfiguredProvider>> {
  const { reporter, rootProviders } = how;
  const setup = how.setups.get(providerBlockOf(address).text);
  if (!setup || (address.key !== undefined && !setup.block?.forEach)) return reporter.fail(configurationGone(address));
  const provider = how.substitutes?.configuration(setup.address);
  if (provider) return takeGiven(reporter, setup, address, ok({ provider, unknowns: [] }));
  const configured = await (rootProviders && !setup.module.parent
    ? !reporter.mustStop() && takeGiven(reporter, setup, address, await rootProviders(setup.address))
    : configureFromBlock(how, setup, address));
  return configured && { ...configured, refusal: refusalOf(configured, how.purpose, how.deferralAllowed) };
}

function takeGiven(
  reporter: Reporter,
  setup: ProviderSetup,
  address: ProviderAddress,
  outcome: Outcome<GivenProvider>,
): OrFailed<ConfiguredProvider> {
  const given = reporter.take(outcome);
  if (!given) return FAILED;
  const unknowns = given.unknowns.map((text) => ({ text }));
  return {
    setup,
    address,
    provider: given.deferral ? standIn(given.provider, setup.schema, given.deferral) : given.provider,
    deferral: given.deferral,
    wait: undefined,
    isWhollyKnown: unknowns.length === 0,
    isGiven: true,
    unknowns,
  };
}

async function configureFromBlock(
  { reporter, pool, deferralAllowed, siteOfProvider, excuse }: Configuring,
  setup: ProviderSetup,
  address: ProviderAddress,
): Promise<OrFailed<ConfiguredProvider>> {
  const site = await siteOfProvider(setup, address.key);
  const evaluated = site && (await evaluateProvider(site, setup));
  if (!evaluated || reporter.mustStop()) return FAILED;

  const provider = reporter.take(await pool.fresh(setup.address.source));
  if (!provider || !reporter.report(await validateProvider(setup, provider, evaluated.value))) return FAILED;
  const config = withoutMarksDeep(evaluated.value);
  const reply = await provider.configure({ config, deferralAllowed });
  const said = placed(setup, evaluated.value, reply.diagnostics);
  const deferral = hasErrors(said) ? excuse?.(setup, said, evaluated.wait) : undefined;
  if (!deferral && !reporter.report(said)) return FAILED;

  const { isWhollyKnown } = config;
  const unknowns = isWhollyKnown ? [] : unknownsBehind(site, setup.body);
  return {
    setup,
    address,
    provider: deferral ? standIn(provider, setup.schema, deferral) : provider,
    deferral,
    wait: evaluated.wait,
    isWhollyKnown,
    isGiven: false,
    unknowns,
  };
}

function evaluateProvider(site: Site, { address, block, body }: ProviderSetup) {
  if (block) return evaluateBody(site, body);
  if (body.diagnostics.length === 0) return evaluateAt(site, body);
  const missing = body.diagnostics.map(({ detail }) => detail).join(" ");
  return site.reporter.fail(
    error("Provider needs a configuration", `Add a provider block for ${address.source.text}. ${missing}`),
  );
}

export async function validateProvider(setup: ProviderSetup, provider: Provider, config: Value): Promise<Diagnostic[]> {
  const reply = await provider.validateProviderConfig({ config: withoutMarksDeep(config) });
  return placed(setup, config, reply.diagnostics);
}

/** `config` has its marks, so that a secret which the provider quotes can be blanked. */
function placed(
  { address, block, body, schema }: ProviderSetup,
  config: Value,
  diagnostics: readonly ProviderDiagnostic[],
): Diagnostic[] {
  const rangeOf = (path: Path) => block && (path.length > 0 ? body.rangeOf(path) : block.range);
  return placeDiagnostics(diagnostics, { address: address.text, block: schema.provider, sent: [config], rangeOf });
}

function configurationGone(address: ProviderAddress): Diagnostic {
  const detail =
    `The state holds objects that were made with ${address.text}, which the configuration no longer has. ` +
    "Put that provider block back until they have been destroyed.";
  return error("Provider configuration is gone", detail);
}
