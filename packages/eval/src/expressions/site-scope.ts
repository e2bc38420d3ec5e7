import type { ModuleNode } from "@planwalk/configs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { FunctionTable, Limits, Reference, Resolution, Scope } from "@planwalk/hcl";
import { boolValue, type Path, stringValue, unknownValue, type Value, withMarks } from "@planwalk/values";
import type { Evaluated } from "../instances.ts";
import type { Builtin, NamedReferent } from "../static/named.ts";
import { isTypeKeyword } from "../static/referent.ts";
import type { Uses } from "../static/static-module.ts";
import { markDeprecatedAttributes } from "../values/deprecated-attributes.ts";
import { unknownInput } from "../values/variables.ts";
import { read } from "./prerequisites.ts";
import { recovers, type Site } from "./site.ts";

/** Answers the references of one evaluation from finished cells, and notes which deferred things it read. */
export class SiteScope implements Scope {
  readonly functions: FunctionTable;
  readonly limits: Limits | undefined;
  readonly #site: Site;
  readonly #uses: Uses;
  /** Kept only when something that the source names is deferred. */
  readonly #trail: { readonly unread: Set<Reference>; readonly waits: Set<Wait | undefined> } | undefined;

  constructor(site: Site, uses: Uses) {
    this.functions = site.functions ?? site.module.walk.functionsIn(site.module.static);
    this.limits = site.module.walk.limits;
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
    if (!referent && recovers(this.#site)) return { value: unknownValue(), consumed: 0 };
    if (!referent) throw new Error(`The reference to "${reference.root}" was not found before evaluation.`);
    if (referent.kind === "builtin") {
      return { value: builtinValue(this.#site, referent.name), consumed: referent.name === "self" ? 0 : 1 };
    }
    const { evaluated, consumed } = select(this.#site, referent, path);
    this.#trail?.unread.delete(reference);
    this.#trail?.waits.add(evaluated.wait);
    return { value: this.#present(referent, evaluated.value, path, consumed), consumed };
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

  #present({ named, length }: NamedReferent, value: Value, path: Path, consumed: number): Value {
    const { module, owner } = this.#site;
    if (named.kind === "variable" && module.kind === "template" && named.declaration !== owner) {
      return unknownInput(named.declaration);
    }
    const schema = named.kind === "resource" ? module.static.schemaOf(named.declaration) : undefined;
    if (named.kind !== "resource" || !schema) return value;
    const isOneInstance = consumed > length || !read(this.#site, named).isKeyed;
    return markDeprecatedAttributes(schema.block, named.declaration.name, value, isOneInstance, path[consumed]);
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

function builtinValue({ module, repetition, self }: Site, name: Builtin): Value {
  const { cwd, workspace, applying } = module.walk.surroundings;
  switch (name) {
    case "count.index":
      return repetition.kind === "count" ? repetition.index : unknownValue();
    case "each.key":
      return repetition.kind === "for_each" ? repetition.key : unknownValue();
    case "each.value":
      return repetition.kind === "for_each" ? repetition.value : unknownValue();
    case "self":
      return self ?? unknownValue();
    case "path.module":
      return stringValue(module.static.node.dir);
    case "path.root":
      return stringValue(rootOf(module.static.node).dir);
    case "path.cwd":
      return stringValue(cwd);
    case "terraform.workspace":
      return stringValue(workspace);
    case "terraform.applying":
      return withMarks(boolValue(applying), ["ephemeral"]);
  }
}

function rootOf(node: ModuleNode): ModuleNode {
  return node.parent ? rootOf(node.parent) : node;
}
