import { ANY_KEY, compareInstances, type InstanceAddress, parentModule } from "@planwalk/addrs";
import type { Config, Resource } from "@planwalk/configs";
import { type Diagnostic, inStableOrder, ok } from "@planwalk/diagnostics";
import {
  CheckResults,
  type Instances,
  ModuleInstance,
  type ProviderSchemas,
  StaticModule,
  type Surroundings,
  type UnknownExpansion,
  type Walk,
} from "@planwalk/eval";
import { createFunctions, type FunctionHost } from "@planwalk/functions";
import type { Limits } from "@planwalk/hcl";
import { Expander } from "@planwalk/instances";
import { unknownValue } from "@planwalk/values";
import { memoised } from "../memoised.ts";
import type { InputValues } from "../options.ts";
import { withUnknownProviderFunctions } from "./functions.ts";
import { outline } from "./outline.ts";
import { type DataSupply, type InspectedInstance, inspectResource } from "./resource.ts";

export interface InspectOptions {
  /** It may be one that was loaded with errors. */
  readonly config: Config;
  /** A variable with neither a value nor a default is unknown. */
  readonly variables: InputValues;
  /** The blocks of a provider that has none take their shape from the source. */
  readonly schemas: ProviderSchemas;
  readonly data: DataSupply;
  readonly functionHost: FunctionHost;
  readonly surroundings: Omit<Surroundings, "applying">;
  readonly limits?: Limits;
}

interface Inspection {
  /** In address order, as `deferred` is. */
  readonly instances: readonly InspectedInstance[];
  /** A placeholder for each block whose instances are unknown, with the unknown values that its expansion reads. */
  readonly deferred: readonly (InspectedInstance & { readonly waitsFor: readonly string[] })[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates all that can be evaluated without a provider or a state. A mistake makes a value unknown, and no more. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  const root = new StaticModule(options.config.root, options.schemas);
  const diagnostics: Diagnostic[] = [];
  const { bodyOf, circular } = outline(root, diagnostics);
  const unknownExpansions = new Map<string, UnknownExpansion>();
  const found: InspectedInstance[] = [];
  const builtins = createFunctions({ host: options.functionHost, impure: "unknown", limits: options.limits });

  const resourcesIn = memoised((module: ModuleInstance) =>
    memoised(
      (resource: Resource): Promise<Instances | undefined> =>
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
    report: (diagnostic) => diagnostics.push(diagnostic),
  };

  // Resources and calls are visited as well as settled, since one that is in a cycle is never asked for its value.
  async function visit(module: ModuleInstance): Promise<void> {
    await Promise.all([
      module.settled.promise,
      ...Array.from(module.static.resources.values(), ({ declaration }) => resourcesIn(module)(declaration)),
      ...Array.from(module.static.calls.values(), async ({ whole }) => {
        const called = await module.called(whole.declaration).promise;
        await Promise.all(Array.from(called?.byKey.values() ?? [], visit));
      }),
    ]);
  }
  await visit(new ModuleInstance(walk, root, "instance"));

  found.sort((a, b) => compareInstances(a.address, b.address));
  return {
    instances: found.filter(({ address }) => address.key !== ANY_KEY),
    deferred: found
      .filter(({ address }) => address.key === ANY_KEY)
      .map((placeholder) => ({ ...placeholder, waitsFor: unknownsFor(placeholder.address, unknownExpansions) })),
    diagnostics: inStableOrder(diagnostics),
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
