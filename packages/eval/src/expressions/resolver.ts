import { joinWaits, type Wait } from "@planwalk/deferring";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { FunctionTable, Scope as HclScope, Limits, Reference, Resolution } from "@planwalk/hcl/internal";
import { type Path, unknownValue, type Value } from "@planwalk/values";
import type { Evaluated } from "../cells/instances.ts";
import { type Builtin, isTypeKeyword, type NamedReferent, type Uses } from "../scope/names.ts";
import type { Site } from "../scope/scope.ts";
import { read } from "./prerequisites.ts";

/** Answers the references of one evaluation from finished cells, and notes which deferred things it read. */
export class Resolver implements HclScope {
  readonly functions: FunctionTable;
  readonly limits: Limits | undefined;
  readonly lacksTypes: boolean;
  readonly observer: HclScope["observer"];
  readonly #site: Site;
  readonly #uses: Uses;
  /** Kept only when something that the source names is deferred. */
  readonly #trail: { readonly unread: Set<Reference>; readonly waits: Set<Wait | undefined> } | undefined;

  constructor(site: Site, uses: Uses) {
    this.functions = site.functions ?? site.scope.functions;
    this.limits = site.scope.limits;
    // Only an inspection recovers, and it may have no schemas.
    this.lacksTypes = site.scope.recovers;
    this.observer = site.isMoot ? undefined : site.scope.observer;
    this.#site = site;
    this.#uses = uses;
    if (uses.needs.some((named) => read(site, named).wait))
      this.#trail = { unread: new Set(uses.resolved.map(({ reference }) => reference)), waits: new Set([site.wait]) };
  }

  resolve(reference: Reference, path: Path, diagnostics: Diagnostic[] = []): Resolution {
    const referent = this.#uses.referentOf(reference);
    if (!referent && isTypeKeyword(reference)) {
      diagnostics.push(
        error("Type used as a value", `"${reference.root}" names a type, not a value.`, reference.range),
      );
      return { value: unknownValue(), consumed: 0 };
    }
    if (!referent && (this.#site.scope.recovers || this.#uses.diagnosticsOf(reference).length > 0))
      return { value: unknownValue(), consumed: 0 };
    if (!referent) throw new Error(`The reference to "${reference.root}" was not found before evaluation.`);
    if (referent.kind === "builtin") {
      return { value: builtinValue(this.#site, referent.name), consumed: referent.name === "self" ? 0 : 1 };
    }
    const { evaluated, consumed } = select(this.#site, referent, path);
    this.#trail?.unread.delete(reference);
    this.#trail?.waits.add(evaluated.wait);
    const site = this.#site;
    const isOneInstance = consumed > referent.length || !read(site, referent.named).isKeyed;
    return {
      value: site.scope.present(referent.named, evaluated.value, { site, isOneInstance, next: path[consumed] }),
      consumed,
    };
  }

  /** A reference that was never reached, say in a loop over an unknown list, may yet read any instance. */
  get wait(): Wait | undefined {
    if (!this.#trail) return this.#site.wait;
    const unread = Array.from(this.#trail.unread, (reference) => {
      const referent = this.#uses.referentOf(reference);
      return referent?.kind === "named" ? read(this.#site, referent.named).wait : undefined;
    });
    return joinWaits([...this.#trail.waits, ...unread]);
  }
}

/** The one instance that a known key picks, or else the whole. */
export function select(
  site: Site,
  { named, length, literalKey }: NamedReferent,
  path: Path,
): { evaluated: Evaluated; consumed: number } {
  const instances = read(site, named);
  const step = path[length];
  const key = instances.isKeyed && step?.kind === "index" ? instances.keyFor(step.key) : undefined;
  if (key !== undefined) return { evaluated: instances.at(key), consumed: length + 1 };
  // A constant key waits for its own instance only. If there is none, the others may not have their values yet.
  return { evaluated: literalKey === undefined ? instances.whole : instances.outline, consumed: length };
}

function builtinValue({ scope, repetition, self }: Site, name: Builtin): Value {
  switch (name) {
    case "count.index":
      return repetition.kind === "count" ? repetition.index : unknownValue();
    case "each.key":
      return repetition.kind === "for_each" ? repetition.key : unknownValue();
    case "each.value":
      return repetition.kind === "for_each" ? repetition.value : unknownValue();
    case "self":
      return self ?? unknownValue();
    default:
      return scope.builtin(name);
  }
}
