import type { ProviderSource } from "@planwalk/addrs";
import type { ModuleNode, Resource } from "@planwalk/configs";
import type { Diagnostic } from "@planwalk/diagnostics";
import { type Expression, type Reference, referencesIn } from "@planwalk/hcl";
import type { PreparedBody, ProviderSchema, ResourceSchema } from "@planwalk/schema";
import type { Named, Referent } from "./named.ts";
import { findReferent, isTypeKeyword } from "./referent.ts";

export type ProviderSchemas = (source: ProviderSource) => ProviderSchema | undefined;

/** Anything that holds references. A list of them is a `depends_on`. */
export type Source = Expression | PreparedBody | readonly Reference[];

/** The references of one source, resolved. */
export interface Uses {
  /** Each reference that names something. */
  readonly resolved: readonly { readonly reference: Reference; readonly referent: Referent }[];
  /** What must have finished before the source can be evaluated. */
  readonly needs: readonly Named[];
  readonly diagnostics: readonly Diagnostic[];
  referentOf(reference: Reference): Referent | undefined;
}

type NamedOf<Kind> = Extract<Named, { kind: Kind }>;

interface StaticCall {
  readonly whole: NamedOf<"call">;
  readonly outputs: ReadonlyMap<string, NamedOf<"call-output">>;
  readonly child: StaticModule;
}

/** A module as all its instances see it. What is worked out here is worked out once for them all, and for every phase. */
export class StaticModule {
  readonly node: ModuleNode;
  readonly parent: StaticModule | undefined;
  readonly schemas: ProviderSchemas;
  readonly variables: ReadonlyMap<string, NamedOf<"variable">>;
  readonly locals: ReadonlyMap<string, NamedOf<"local">>;
  readonly resources: ReadonlyMap<string, NamedOf<"resource">>;
  readonly calls: ReadonlyMap<string, StaticCall>;
  readonly #uses = new WeakMap<Source, Uses>();

  constructor(node: ModuleNode, schemas: ProviderSchemas, parent?: StaticModule) {
    const { module } = node;
    this.node = node;
    this.parent = parent;
    this.schemas = schemas;
    this.variables = mapValues(module.variables, (declaration) => ({ kind: "variable", declaration }));
    this.locals = mapValues(module.locals, (declaration) => ({ kind: "local", declaration }));
    this.resources = mapValues(module.resources, (declaration) => ({ kind: "resource", declaration }));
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

  /** This module and all below it, parents first. */
  *tree(): Iterable<StaticModule> {
    yield this;
    for (const { child } of this.calls.values()) yield* child.tree();
  }

  schemaOf(resource: Resource): ResourceSchema | undefined {
    return this.schemas(resource.providerSource)?.[resource.name.mode].get(resource.name.type);
  }

  uses(source: Source): Uses {
    let uses = this.#uses.get(source);
    if (!uses) {
      uses = this.#resolve(
        "kind" in source ? referencesIn(source) : "references" in source ? source.references : source,
      );
      this.#uses.set(source, uses);
    }
    return uses;
  }

  #resolve(references: readonly Reference[]): Uses {
    const referents = new Map<Reference, Referent>();
    const needs = new Set<Named>();
    const diagnostics: Diagnostic[] = [];
    for (const reference of references) {
      if (isTypeKeyword(reference)) continue;
      const found = findReferent(this, reference);
      diagnostics.push(...found.diagnostics);
      if (!found.ok) continue;
      referents.set(reference, found.value);
      if (found.value.kind === "builtin") continue;
      needs.add(found.value.named);
      if (found.value.follows) needs.add(found.value.follows);
    }
    const resolved = Array.from(referents, ([reference, referent]) => ({ reference, referent }));
    return { resolved, needs: [...needs], diagnostics, referentOf: (reference) => referents.get(reference) };
  }
}

function mapValues<From, const To>(map: ReadonlyMap<string, From>, change: (value: From) => To): Map<string, To> {
  return new Map(Array.from(map, ([name, value]) => [name, change(value)]));
}
