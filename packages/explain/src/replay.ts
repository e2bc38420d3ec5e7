import {
  ANY_KEY,
  type InstanceAddress,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  type ResourceMode,
  resourceName,
} from "@planwalk/addrs";
import type { Config, Resource } from "@planwalk/configs/internal";
import { recalling } from "@planwalk/deferring/internal";
import { ok, Reporter } from "@planwalk/diagnostics/internal";
import {
  CheckResults,
  Instances,
  type ModuleInstance,
  memoised,
  moduleInstance,
  type Phase,
  type ProviderSchemas,
  type ResourceBlock,
  resourceBlock,
  type Site,
  StaticModule,
  type Walk,
  withUnknownProviderFunctions,
} from "@planwalk/eval/internal";
import { createFunctions, type FunctionHost } from "@planwalk/functions/internal";
import type { Limits } from "@planwalk/hcl/internal";
import { Expander } from "@planwalk/instances";
import type { Plan } from "@planwalk/plans";
import type { ProviderSchema } from "@planwalk/schema";
import { unknownValue, type Value } from "@planwalk/values";

/** What a plan was made in, beside its configuration. */
export interface Setting {
  readonly functionHost: FunctionHost;
  readonly limits?: Limits | undefined;
  /** The values of `path.cwd` and `terraform.workspace`. */
  readonly cwd?: string | undefined;
  readonly workspace?: string | undefined;
}

/** A declared instance, or the placeholder for unknown ones, in a replay. */
export interface Declared {
  readonly module: ModuleInstance;
  readonly block: ResourceBlock;
  readonly site: Site;
}

/** Evaluates a plan's configuration again, as far as it is asked, with given values for its resources and no provider. */
export class Replay {
  readonly root: ModuleInstance;
  readonly #expanded = memoised((module: ModuleInstance) =>
    memoised((resource: Resource) => module.expandResource(resource)),
  );
  readonly #blocks = memoised((module: StaticModule) => memoised((named: Named) => resourceBlock(module, named)));

  constructor(
    config: Config,
    plan: Plan,
    setting: Setting,
    resources: Pick<Phase, "adjustExpansion"> & { valueAt(address: InstanceAddress): Value | undefined },
  ) {
    const { functionHost, limits, cwd = functionHost.workingDirectory, workspace = "default" } = setting;
    const builtins = createFunctions({ host: functionHost, impure: "unknown", planTimestamp: plan.timestamp, limits });
    const resource = async (module: ModuleInstance, declared: Resource) => {
      const expanded = await this.#expanded(module)(declared);
      if (!expanded || expanded.keys[0] === ANY_KEY) return Instances.of({ value: unknownValue() });
      const at = (key: InstanceKey) => {
        const value = resources.valueAt(instanceAddress(module.address, declared.name, key));
        return { value: value ?? unknownValue(), isAbsent: !value && declared.name.mode !== "ephemeral" };
      };
      return new Instances(expanded.expansion, memoised(at));
    };
    const walk: Walk = {
      phase: {
        failedCondition: "warning",
        recovery: { circular: new Set() },
        resource,
        adjustExpansion: resources.adjustExpansion,
        unknownExpansion: () => ok(undefined),
      },
      limits,
      memory: plan.run && recalling(plan.run),
      reporter: new Reporter(),
      expander: new Expander(),
      checks: new CheckResults(),
      surroundings: { cwd, workspace, applying: false },
      given: ({ name }) => ({ value: plan.variables.get(name) ?? unknownValue() }),
      functionsIn: memoised((module: StaticModule) => withUnknownProviderFunctions(builtins, module)),
    };
    this.root = moduleInstance(walk, new StaticModule(config.root, schemasOf(plan)), "instance");
  }

  /** The module instances on the way to an address, as far as they are declared. */
  async modulesTo({ steps }: ModuleAddress): Promise<ModuleInstance[]> {
    const modules = [this.root];
    for (const { name, key } of steps) {
      const module = modules.at(-1);
      const call = module?.static.node.module.calls.get(name);
      const called = call && (await module?.called(call).promise);
      const child = called ? called.byKey.get(key) : undefined;
      if (!child) break;
      modules.push(child);
    }
    return modules;
  }

  /** Also for a key that the block no longer has. */
  async declared(address: InstanceAddress): Promise<Declared | undefined> {
    const module = (await this.modulesTo(address.module))[address.module.steps.length];
    const named = module?.static.resources.get(address.resource.text);
    const expanded = module && named && (await this.#expanded(module)(named.declaration));
    if (!module || !named || !expanded) return undefined;
    return { module, block: this.#blocks(module.static)(named), site: expanded.siteOf(address.key) };
  }
}

type Named = Parameters<typeof resourceBlock>[1];

/** A plan has the schemas of the resource types that it uses, and evaluation needs no more of a provider's. */
function schemasOf(plan: Plan): ProviderSchemas {
  return (source) => {
    const ofMode = (mode: ResourceMode) => ({
      get: (type: string) => plan.schemas(source, resourceName(mode, type, "")),
    });
    return { managed: ofMode("managed"), data: ofMode("data"), ephemeral: ofMode("ephemeral") } as ProviderSchema;
  };
}
