import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { type Expression, type Reference, referencesIn } from "@planwalk/hcl";
import type { PreparedBody } from "@planwalk/schema";

/** Something that an expression can wait for and read. Each is made once, so it can serve as a key. */
export interface Named {
  readonly declaration: object;
  /** The `check` block that alone may read it. */
  readonly check?: string | undefined;
}

/** The builtins that are the same throughout a scope. */
export type ScopeBuiltin = "path.module" | "path.root" | "path.cwd" | "terraform.workspace" | "terraform.applying";
export type Builtin = ScopeBuiltin | "count.index" | "each.key" | "each.value" | "self";

/** What the first steps of a reference name. */
export type Referent<N extends Named = Named> = { readonly kind: "builtin"; readonly name: Builtin } | NamedReferent<N>;

export interface NamedReferent<N extends Named = Named> {
  readonly kind: "named";
  readonly named: N;
  /** How many steps after the root the name takes up. A key may follow. */
  readonly length: number;
  /** The key, if it is written as a constant. */
  readonly literalKey?: string | number;
  /** More than it reads: with a computed key, `module.m[key].out` comes after the whole call, as in Terraform. */
  readonly follows?: N;
}

/** Anything that holds references. A list of them is a `depends_on`. */
export type Source = Expression | PreparedBody | readonly Reference[];

/** The references of one source, resolved. */
export interface Uses<N extends Named = Named> {
  /** Each reference that names something. */
  readonly resolved: readonly { readonly reference: Reference; readonly referent: Referent<N> }[];
  /** What must have finished before the source can be evaluated. */
  readonly needs: readonly N[];
  readonly diagnostics: readonly Diagnostic[];
  referentOf(reference: Reference): Referent<N> | undefined;
  diagnosticsOf(reference: Reference): readonly Diagnostic[];
}

/** A bare type name refers to nothing, so that `convert(value, number)` can be written. */
export function isTypeKeyword({ root, steps }: Reference): boolean {
  return steps.length === 0 && ["string", "number", "bool", "any"].includes(root);
}

/** Resolves each source once, for all the instances of a scope and for every phase. */
export function resolvingWith<N extends Named>(
  find: (reference: Reference, source: Source) => Outcome<Referent<N>>,
): (source: Source) => Uses<N> {
  const known = new WeakMap<Source, Uses<N>>();
  return (source) => {
    let uses = known.get(source);
    if (!uses) {
      uses = resolve(source, find);
      known.set(source, uses);
    }
    return uses;
  };
}

function resolve<N extends Named>(
  source: Source,
  find: (reference: Reference, source: Source) => Outcome<Referent<N>>,
): Uses<N> {
  const referents = new Map<Reference, Referent<N>>();
  const needs = new Set<N>();
  const problems = new Map<Reference, readonly Diagnostic[]>();
  for (const reference of "kind" in source
    ? referencesIn(source)
    : "references" in source
      ? source.references
      : source) {
    if (isTypeKeyword(reference)) continue;
    const found = find(reference, source);
    if (found.diagnostics.length > 0) problems.set(reference, found.diagnostics);
    if (!found.ok) continue;
    referents.set(reference, found.value);
    if (found.value.kind === "builtin") continue;
    needs.add(found.value.named);
    if (found.value.follows) needs.add(found.value.follows);
  }
  const resolved = Array.from(referents, ([reference, referent]) => ({ reference, referent }));
  return {
    resolved,
    needs: [...needs],
    diagnostics: [...problems.values()].flat(),
    referentOf: (reference) => referents.get(reference),
    diagnosticsOf: (reference) => problems.get(reference) ?? [],
  };
}
