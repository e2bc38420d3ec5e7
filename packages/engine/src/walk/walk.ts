import type { ProviderAddress } from "@planwalk/addrs";
import type { Memory } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import {
  type Cell,
  CheckResults,
  cellIn,
  type Walk as Evaluation,
  Functions,
  type ModuleInstance,
  moduleInstance,
  type Phase,
  type Site,
} from "@planwalk/eval/internal";
import { createFunctions, type FunctionHost } from "@planwalk/functions/internal";
import { Expander } from "@planwalk/instances";
import { EphemeralResources } from "@planwalk/lifecycle/internal";
import type { InputValues } from "../basics/options.ts";
import type { ProviderSetup } from "../program/provider-setup.ts";
import { hasImpureProvider } from "../program/reach.ts";
import { type ConfiguredProvider, configureProvider, type ExcuseProvider } from "./configure.ts";
import type { Operation } from "./operation.ts";
import { siteOfProviderInstance } from "./provider-instances.ts";
import type { Purpose } from "./purpose.ts";
import { type SubjectOf, subjectsIn } from "./subjects.ts";

export interface WalkOptions {
  readonly phase: Phase;
  /** Absent when validating, where every input is unknown. */
  readonly variables: InputValues | undefined;
  readonly planTimestamp?: Date;
  readonly purpose: Purpose;
  /** In place of the host's, for functions that read files. */
  readonly files?: FunctionHost;
  readonly deferralAllowed?: boolean;
  readonly memory?: Memory;
  readonly excuse?: ExcuseProvider | undefined;
}

/** A walk with the providers and ephemeral objects that it opens. A step picks the few parts that it uses. */
export interface Walk extends Evaluation, Pick<Operation, "program" | "slots"> {
  readonly root: ModuleInstance;
  readonly ephemerals: EphemeralResources;
  readonly subjectOf: SubjectOf;
  /** Configured on first use. An error is reported once. */
  provider(address: ProviderAddress): Promise<OrFailed<ConfiguredProvider>>;
  /** Where a provider's block is evaluated. */
  siteOfProvider(setup: ProviderSetup, key?: string): Promise<OrFailed<Site>>;
}

export function startWalk(operation: Operation, options: WalkOptions): Walk {
  const { program, reporter, slots, pool, host, onEvent, rootProviders, substitutes } = operation;
  const { phase, variables, purpose, planTimestamp, deferralAllowed = false } = options;
  const { functionHost, limits } = host;
  // Refreshing cannot wait for the apply to make a provider's configuration known.
  const isForecast = purpose === "plan" || (purpose === "refresh" && !hasImpureProvider(program.graph));
  const functionsOver = (files: FunctionHost, impure: "unknown" | "run") => {
    const builtins = createFunctions({ host: files, impure, planTimestamp, limits, console: purpose === "console" });
    return new Functions(builtins, pool.callFunction);
  };
  const functions = functionsOver(options.files ?? functionHost, isForecast ? "unknown" : "run");
  const evaluation: Evaluation = {
    phase,
    reporter,
    limits,
    memory: options.memory,
    observer: operation.observer?.evaluation,
    givenOutputs: substitutes?.outputsOf,
    expander: new Expander(),
    checks: new CheckResults(),
    surroundings: {
      cwd: host.startDir ?? functionHost.workingDirectory,
      workspace: host.workspaceName ?? "default",
      applying: purpose === "apply",
    },
    given: (variable) => variables?.get(variable.name),
    functionsIn: (module) => functions.in(module),
  };
  const root = moduleInstance(evaluation, program.root, variables ? "instance" : "template");

  async function siteOfProvider({ module, address, block }: ProviderSetup, key?: string): Promise<OrFailed<Site>> {
    // A module that configures a provider cannot be repeated, so it has one instance.
    const [instance] = await root.descendants(module);
    if (!instance) return FAILED;
    // No plan promises these values: credentials may be read from a file that is renewed before the apply.
    const site = {
      ...instance.site,
      reporter: reporter.about(address.text),
      functions: functionsOver(functionHost, variables ? "run" : "unknown").in(module),
    };
    return block?.forEach ? siteOfProviderInstance(site, address, block.forEach, key) : site;
  }
  const configuring = {
    setups: program.providers,
    reporter,
    pool,
    rootProviders,
    substitutes,
    purpose,
    deferralAllowed,
    siteOfProvider,
    excuse: options.excuse,
  };
  const providers = new Map<string, Cell<OrFailed<ConfiguredProvider>>>();
  return {
    ...evaluation,
    program,
    slots,
    root,
    ephemerals: new EphemeralResources(host.clock),
    subjectOf: subjectsIn(program, { reporter, deferralAllowed, onEvent, substitutes }),
    provider: (address) => cellIn(providers, address.text, () => configureProvider(configuring, address)).promise,
    siteOfProvider,
  };
}

/** Runs a walk's work, and closes what it opened even if that throws. */
export async function closingEphemerals<T>(
  { ephemerals, reporter }: Pick<Walk, "ephemerals" | "reporter">,
  work: () => Promise<T>,
): Promise<T> {
  try {
    return await work();
  } finally {
    reporter.report(await ephemerals.closeAll());
  }
}
