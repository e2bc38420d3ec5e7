import { ANY_KEY, compareInstances, type InstanceAddress, parentModule } from "@planwalk/addrs/internal";
import type { Config, Resource } from "@planwalk/configs/internal";
import { type Diagnostic, type OrFailed, ok, Reporter } from "@planwalk/diagnostics/internal";
import { createFunctions, type FunctionHost } from "@planwalk/functions/internal";
import type { Limits } from "@planwalk/hcl/internal";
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
import { withUnknownProviderFunctions } from "./functions.ts";
import { outline } from "./outline.ts";
import { type DataSupply, type InspectedInstance, inspectResource } from "./resource.ts";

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
}

interface Inspection {
  /** With all its cells finished. */
  readonly root: ModuleInstance;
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
  const found: InspectedInstance[] = [];
  const builtins = createFunctions({ host: options.functionHost, impure: "unknown", limits: options.limits });

  const resourcesIn = memoised((module: ModuleInstance) =>
    memoised(
      (resource: Resource): Promise<OrFailed<Instances>> =>
        inspectResource(module, resource, bodyOf(resource), options.data, (instance) => found.push(instance)),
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
    limits: options.limits,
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

/** Only the outermost unknown expansion is recorded: that of the block, or of a module around it. */
function unknownsFor(address: InstanceAddress, expansions: ReadonlyMap<string, UnknownExpansion>): string[] {
  let expansion = expansions.get(address.text);
  for (let { module } = address; module.steps.length > 0; module = parentModule(module)) {
    expansion ??= expansions.get(module.text);
  }
  return expansion?.unknowns.map(({ text }) => text) ?? [];
}
