import type { ProviderAddress } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { evaluateAt, evaluateBody, type Site, type Unknown, unknownsBehind } from "@planwalk/eval";
import { placeDiagnostics } from "@planwalk/lifecycle";
import type { Provider, ProviderDiagnostic } from "@planwalk/providers";
import { type Path, type Value, withoutMarksDeep } from "@planwalk/values";
import type { ProviderSetup } from "../program/provider-setup.ts";
import type { Pass } from "./pass.ts";

export interface ConfiguredProvider {
  readonly setup: ProviderSetup;
  readonly provider: Provider;
  /** What its configuration waits for. */
  readonly wait: Wait | undefined;
  readonly isWhollyKnown: boolean;
  /** By the caller, whose later rounds may make more of its configuration known, whatever this plan is for. */
  readonly isGiven: boolean;
  /** The attributes that leave its configuration partly unknown. */
  readonly unknowns: readonly Unknown[];
}

export async function configureProvider(pass: Pass, address: ProviderAddress): Promise<ConfiguredProvider | undefined> {
  const { run } = pass;
  const setup = run.program.providers.get(address.text);
  if (!setup) {
    run.report([configurationGone(address)]);
    return undefined;
  }
  if (run.options.rootProviders && !setup.module.parent) {
    const given = run.mustStop() ? undefined : run.take(await run.options.rootProviders(setup.address));
    const unknowns = given?.unknowns.map((text) => ({ text })) ?? [];
    const isWhollyKnown = unknowns.length === 0;
    return given && { setup, provider: given.provider, wait: undefined, isWhollyKnown, isGiven: true, unknowns };
  }
  const site = await siteOfProvider(pass, setup);
  const evaluated = site && (await evaluateProvider(site, setup));
  if (!evaluated || run.mustStop()) return undefined;

  const provider = run.take(await run.providers.fresh(address.source));
  const config = withoutMarksDeep(evaluated.value);
  if (!provider || !(await validateProvider(pass, setup, provider, evaluated.value))) return undefined;
  const reply = await provider.configure({ config, deferralAllowed: pass.deferralAllowed });
  if (!run.report(placed(setup, evaluated.value, reply.diagnostics))) return undefined;
  const { isWhollyKnown } = config;
  return {
    setup,
    provider,
    wait: evaluated.wait,
    isWhollyKnown,
    isGiven: false,
    unknowns: isWhollyKnown ? [] : unknownsBehind(site, setup.body),
  };
}

/** A module that configures a provider cannot be repeated, so it has one instance. */
export async function siteOfProvider(pass: Pass, { module, address }: ProviderSetup): Promise<Site | undefined> {
  const [instance] = await pass.instancesOf(module);
  return instance && { ...instance.site, address: address.text, functions: pass.functionsForProviderIn(module) };
}

function evaluateProvider(site: Site, { address, block, body }: ProviderSetup) {
  if (block) return evaluateBody(site, body);
  if (body.diagnostics.length === 0) return evaluateAt(site, body);
  const missing = body.diagnostics.map(({ detail }) => detail).join(" ");
  site.module.walk.report(
    error("Provider needs a configuration", `Add a provider block for ${address.source.text}. ${missing}`),
  );
  return undefined;
}

export async function validateProvider(
  pass: Pass,
  setup: ProviderSetup,
  provider: Provider,
  config: Value,
): Promise<boolean> {
  const reply = await provider.validateProviderConfig({ config: withoutMarksDeep(config) });
  return pass.run.report(placed(setup, config, reply.diagnostics));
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
