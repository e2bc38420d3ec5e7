import { ANY_KEY, compareInstances, type InstanceAddress, parentModule } from "@planwalk/addrs/internal";
import type { Config, Resource } from "@planwalk/configs/internal";
import { type Diagnostic, error, type OrFailed, ok, Reporter } from "@planwalk/diagnostics/internal";
import { createFunctions, type FunctionHost } from "@planwalk/functions/internal";
import { DEFAULT_LIMITS, type Limits, type WatchedLimits } from "@planwalk/hcl/internal";
import { Expander } from "@planwalk/instances";
import { unknownValue } from "@planwalk/values";
import type { Instances } from "../cells/instances.ts";
import { memoised } from "../cells/memoised.ts";
import type { GivenValue } from "../declarations/variables.ts";
import type { ProviderSchemas } from "../expressions/provider-functions.ts";
import { moduleInstance } from "../module/module-instance.ts";
import { StaticModule } from "../module/static-module.ts";
import type { ModuleInstance, Surroundings, UnknownExpansion, Walk } from "../module/walk.ts";
import { CheckResults } from "../scope/check-results.ts";
import { moduleTracer } from "../trace/module-names.ts";
import { withUnknownProviderFunctions } from "./functions.ts";
import { outline } from "./outline.ts";
import { providerInspector } from "./providers.ts";
import { type DataSupply, type FoundInstance, type InspectedInstance, inspectResource } from "./resource.ts";

/** A configuration, and all that stands in for providers and state. */
export interface InspectOptions {
  /** It may be one that was loaded with errors. */
  readonly config: Config;
  /** A variable with neither a value nor a default is unknown. */
  readonly variables: ReadonlyMap<string, GivenValue>;
  /** The blocks of a provider that has none take their shape from the source. */
  readonly schemas: ProviderSchemas;
  readonly data: DataSupply;
  readonly functionHost: FunctionHost;
  readonly surroundings: Omit<Surroundings, "applying">;
  readonly limits?: Limits;
  /** Asked often. Once it says yes, the inspection ends with an error and finds nothing. */
  readonly stopWhen?: (() => boolean) | undefined;
  /** Awaited before each instance, so that the caller can let other work run. */
  readonly pause?: (() => Promise<void> | undefined) | undefined;
}

export interface Inspection {
  /** With all its cells finished. Absent if the inspection was stopped. */
  readonly root: ModuleInstance | undefined;
  /** In address order, as `deferred` is. */
  readonly instances: readonly InspectedInstance[];
  /** A placeholder for each block whose instances are unknown, with the unknown values that its expansion reads. */
  readonly deferred: readonly (InspectedInstance & { readonly waitsFor: readonly string[] })[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates all that can be evaluated without a provider or a state. A mistake makes a value unknown, and no more. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  const root = new StaticModule(options.config.root, options.schemas);
  const reporter = new Reporter();
  const { bodyOf, circular } = outline(root, reporter);
  const unknownExpansions = new Map<string, UnknownExpansion>();
  const listed: [ModuleInstance, FoundInstance][] = [];
  const { stopWhen, pause } = options;
  let isRunning = true;
  let isStopped = false;
  // An expression that is evaluated later has its own time, and its end does not spoil the rest.
  const mustStop =
    stopWhen &&
    (() => {
      isStopped = (isRunning && isStopped) || stopWhen();
      return isStopped;
    });
  const limits: WatchedLimits = { ...(options.limits ?? DEFAULT_LIMITS), mustStop };
  const builtins = createFunctions({ host: options.functionHost, impure: "unknown", limits });
  const inspector = {
    data: options.data,
    tracer: moduleTracer(circular),
    async mayGoOn() {
      await pause?.();
      return !mustStop?.();
    },
    list: (module: ModuleInstance, instance: FoundInstance) => void listed.push([module, instance]),
  };

  const resourcesIn = memoised((module: ModuleInstance) =>
    memoised(
      (resource: Resource): Promise<OrFailed<Instances>> =>
        inspectResource(module, resource, bodyOf(resource), inspector),
    ),
  );
  const walk: Walk = {
    phase: {
      failedCondition: "error",
      recovery: { circular },
      resource: (module, resource) => resourcesIn(module)(resource),
      unknownExpansion(unknown) {
        unknownExpansions.set(unknown.address.text, unknown);
        return ok(undefined);
      },
    },
    limits,
    expander: new Expander(),
    checks: new CheckResults(),
    surroundings: { ...options.surroundings, applying: false },
    given: ({ name, default: fallback }) =>
      options.variables.get(name) ?? (fallback ? undefined : { value: unknownValue() }),
    functionsIn: memoised((module: StaticModule) => withUnknownProviderFunctions(builtins, module)),
    reporter,
  };

  // Resources and calls are visited as well as finished, since one that is in a cycle is never asked for its value.
  async function visit(module: ModuleInstance): Promise<void> {
    await Promise.all([
      module.finished.promise,
      ...Array.from(module.static.resources.values(), ({ declaration }) => resourcesIn(module)(declaration)),
      ...Array.from(module.static.calls.values(), async ({ whole }) => {
        const called = await module.called(whole.declaration).promise;
        await Promise.all(Array.from(called ? called.byKey.values() : [], visit));
      }),
    ]);
  }
  const rootInstance = moduleInstance(walk, root, "instance");
  await visit(rootInstance);
  const providerOf = providerInspector(options.config);
  const found: InspectedInstance[] = [];
  for (const [module, instance] of listed)
    found.push({ ...instance, provider: await providerOf(module, instance.declaration) });
  if (mustStop?.()) return { root: undefined, instances: [], deferred: [], diagnostics: [stopped()] };
  isRunning = false;

  found.sort((a, b) => compareInstances(a.address, b.address));
  return {
    root: rootInstance,
    instances: found.filter(({ address }) => address.key !== ANY_KEY),
    deferred: found
      .filter(({ address }) => address.key === ANY_KEY)
      .map((placeholder) => ({ ...placeholder, waitsFor: unknownsFor(placeholder.address, unknownExpansions) })),
    diagnostics: reporter.drain(),
  };
}

function stopped(): Diagnostic {
  return error("Inspection stopped", "It was cancelled, or ran out of time, before everything had been evaluated.");
}

/** Only the outermost unknown expansion is recorded: that of the block, or of a module around it. */
function unknownsFor(address: InstanceAddress, expansions: ReadonlyMap<string, UnknownExpansion>): string[] {
  let expansion = expansions.get(address.text);
  for (let { module } = address; module.steps.length > 0; module = parentModule(module)) {
    expansion ??= expansions.get(module.text);
  }
  return expansion?.unknowns.map(({ text }) => text) ?? [];
}
