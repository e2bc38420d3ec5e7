import type { Module, ModuleNode, Resource } from "@planwalk/configs/internal";
import type { ResourceSchema } from "@planwalk/schema";
import type { ProviderSchemas, ProviderUser } from "../expressions/provider-functions.ts";
import { resolvingWith, type Source, type Uses } from "../scope/names.ts";
import type { ModuleNamed, ModuleNames, NamedCall, NamedOf } from "./named.ts";
import { findReferent } from "./referents.ts";

interface StaticCall extends NamedCall {
  readonly child: StaticModule;
}

/** A module as all its instances see it. What is worked out here is worked out once for them all, and for every phase. */
export class StaticModule implements ModuleNames, ProviderUser {
  readonly node: ModuleNode;
  readonly parent: StaticModule | undefined;
  readonly schemas: ProviderSchemas;
  readonly variables: ReadonlyMap<string, NamedOf<"variable">>;
  readonly locals: ReadonlyMap<string, NamedOf<"local">>;
  readonly resources: ReadonlyMap<string, NamedOf<"resource">>;
  readonly calls: ReadonlyMap<string, StaticCall>;
  readonly requiredProviders: Module["requiredProviders"];
  readonly uses: (source: Source) => Uses<ModuleNamed> = resolvingWith((reference) => findReferent(this, reference));

  constructor(node: ModuleNode, schemas: ProviderSchemas, parent?: StaticModule) {
    const { module } = node;
    this.node = node;
    this.parent = parent;
    this.schemas = schemas;
    this.requiredProviders = module.requiredProviders;
    this.variables = mapValues(module.variables, (declaration) => ({ kind: "variable", declaration }));
    this.locals = mapValues(module.locals, (declaration) => ({ kind: "local", declaration }));
    this.resources = mapValues(module.resources, (declaration) => ({
      kind: "resource",
      declaration,
      check: declaration.check,
    }));
    const calls = new Map<string, StaticCall>();
    for (const [name, childNode] of node.children) {
      const declaration = module.calls.get(name);
      if (!declaration) continue;
      calls.set(name, {
        whole: { kind: "call", declaration },
        outputs: mapValues(childNode.module.outputs, (output) => ({ kind: "call-output", declaration, output })),
        child: new StaticModule(childNode, schemas, this),
      });
    }
    this.calls = calls;
  }

  get root(): StaticModule {
    return this.parent?.root ?? this;
  }

  /** This module and all below it, parents first. */
  *tree(): Iterable<StaticModule> {
    yield this;
    for (const { child } of this.calls.values()) yield* child.tree();
  }

  callsThrough(localName: string, alias: string): boolean {
    const { dialect, providers } = this.node.module;
    const isPassedIn = this.requiredProviders.get(localName)?.aliases.includes(alias) ?? false;
    return dialect.hasAliasedFunctions && (isPassedIn || providers.has(`${localName}.${alias}`));
  }

  schemaOf(resource: Resource): ResourceSchema | undefined {
    return this.schemas(resource.providerSource)?.[resource.name.mode].get(resource.name.type);
  }
}

function mapValues<From, const To>(map: ReadonlyMap<string, From>, change: (value: From) => To): Map<string, To> {
  return new Map(Array.from(map, ([name, value]) => [name, change(value)]));
}
