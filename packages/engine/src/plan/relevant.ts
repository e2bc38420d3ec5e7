import {
  childModule,
  configAddress,
  type InstanceAddress,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  parentModule,
  type ResourceName,
  ROOT_MODULE,
} from "@planwalk/addrs/internal";
import type { ModuleNamed, NamedReferent, Source, StaticModule } from "@planwalk/eval/internal";
import { type Reference, staticPath } from "@planwalk/hcl";
import type { Expander } from "@planwalk/instances";
import type { Change, OutputChange, Plan } from "@planwalk/plans/internal";
import { blockType } from "@planwalk/schema/internal";
import { formatPath, isCollectionType, Numbers, type Path, type PathStep, type Type } from "@planwalk/values/internal";
import type { Block } from "../program/block.ts";
import type { Program } from "../program/program.ts";

/**
 * The attributes that changing objects and outputs read: directly, through named values, or through the arguments of
 * other resources. As in Terraform, the outputs of child modules always count as changing.
 */
export function relevantAttributes(
  program: Program,
  expander: Expander,
  changes: readonly Change[],
  outputs: readonly OutputChange[],
): Plan["relevantAttributes"] {
  const trace = new Trace(program);
  let last: InstanceAddress | undefined;
  for (const { action, address } of changes) {
    // Changes are in address order, and the instances of one resource all read the same.
    if (action === "no-op" || (address.resource === last?.resource && address.module === last.module)) continue;
    last = address;
    const block = program.blocks.get(address.configText);
    if (block) trace.follow(address.module, block.body, block);
  }
  for (const { action, name } of outputs) {
    if (action !== "no-op") trace.follow(ROOT_MODULE, program.root.node.module.outputs.get(name)?.expression);
  }
  for (const { parent, node } of program.modules.values()) {
    if (!parent || node.module.outputs.size === 0) continue;
    for (const at of expander.moduleInstances(node.path).known)
      for (const { expression } of node.module.outputs.values()) trace.follow(at, expression);
  }
  return trace.finish();
}

/** What one reference reads of a resource, which is the same in every instance of its module. */
interface Reading {
  readonly block: Block;
  readonly path: Path;
  readonly pathText: string;
  /** The part of the block that the attribute is made from. */
  readonly source: Source | undefined;
}

/** Follows references back to resources. Each source is read once in each module instance. */
class Trace {
  readonly #program: Program;
  readonly #queue: { at: ModuleAddress; source: Source; owner: Block | undefined }[] = [];
  readonly #followed = new Map<Source, Set<string>>();
  readonly #arguments = new Map<string, Source>();
  readonly #readings = new Map<NamedReferent, Reading | undefined>();
  readonly #found = new Map<string, { resource: string; path: Path }>();

  constructor(program: Program) {
    this.#program = program;
  }

  follow(at: ModuleAddress, source: Source | undefined, owner?: Block): void {
    if (!source) return;
    const places = this.#followed.get(source) ?? new Set();
    if (places.has(at.text)) return;
    this.#followed.set(source, places.add(at.text));
    this.#queue.push({ at, source, owner });
  }

  finish(): Plan["relevantAttributes"] {
    for (const { at, source, owner } of this.#queue) {
      const module = this.#program.modules.get(at.path.text);
      if (!module) continue;
      for (const { reference, referent } of module.uses(source).resolved) {
        if (referent.kind === "builtin") {
          if (referent.name.startsWith("each.")) this.follow(at, owner?.resource.forEach);
          else if (referent.name === "count.index") this.follow(at, owner?.resource.count);
          continue;
        }
        const { named, length } = referent;
        if (named.kind !== "resource") this.#followValue(at, module, named, keyIn(reference.steps[length]));
        else this.#read(at, reference, named.declaration.name, referent);
      }
    }
    return [...this.#found.values()];
  }

  #followValue(at: ModuleAddress, module: StaticModule, named: ModuleNamed, key: InstanceKey): void {
    if (named.kind === "local") this.follow(at, named.declaration.expression);
    else if (named.kind === "variable")
      this.follow(parentModule(at), module.node.call?.arguments.get(named.declaration.name)?.expression);
    else if (named.kind !== "resource") {
      const { name } = named.declaration;
      const outputs = named.kind === "call" ? module.calls.get(name)?.outputs.values() : [named];
      for (const { output } of outputs ?? []) this.follow(childModule(at, name, key), output.expression);
    }
  }

  #read(at: ModuleAddress, reference: Reference, name: ResourceName, referent: NamedReferent): void {
    if (!this.#readings.has(referent)) this.#readings.set(referent, this.#readingOf(at, reference, name, referent));
    const reading = this.#readings.get(referent);
    if (!reading) return;
    const resource = instanceAddress(at, name, referent.literalKey).text;
    this.#found.set(resource + reading.pathText, { resource, path: reading.path });
    this.follow(at, reading.source, reading.block);
  }

  #readingOf(
    at: ModuleAddress,
    { steps }: Reference,
    name: ResourceName,
    { length, literalKey }: NamedReferent,
  ): Reading | undefined {
    const block = this.#program.blocks.get(configAddress(at.path, name).text);
    if (!block) return undefined;
    const path = pathWithin(blockType(block.schema.block), steps.slice(literalKey === undefined ? length : length + 1));
    return { block, path, pathText: formatPath(path), source: this.#sourceOf(block, path) };
  }

  /** Terraform's trail ends inside a repeated block, and takes the whole list of them to depend on everything. */
  #sourceOf(block: Block, [first, next]: Path): Source | undefined {
    if (first?.kind !== "attribute") return block.body;
    const nesting = block.schema.block.blocks.get(first.name)?.nesting ?? "single";
    if (nesting === "single" || nesting === "group") return this.#argument(block, first.name);
    return next ? undefined : block.body;
  }

  #argument({ address, body }: Block, name: string): Source {
    const key = `${address.text}.${name}`;
    const references = this.#arguments.get(key) ?? body.referencesAt(name);
    this.#arguments.set(key, references);
    return references;
  }
}

function keyIn(written: Reference["steps"][number] | undefined): InstanceKey {
  const step = written && staticPath([written])?.[0];
  if (step?.kind !== "index") return undefined;
  if (step.key.kind === "number") return Numbers.toDouble(step.key.value);
  return step.key.kind === "string" ? step.key.value : undefined;
}

/** The leading steps, as far as they are constant and the type describes them. */
function pathWithin(whole: Type, steps: Reference["steps"]): Path {
  const path: PathStep[] = [];
  let type: Type | undefined = whole;
  for (const written of steps) {
    const step = staticPath([written])?.[0];
    if (!step) break;
    if (type.kind === "object") type = step.kind === "attribute" ? type.attributes.get(step.name) : undefined;
    else type = isCollectionType(type) ? type.element : undefined;
    if (!type) break;
    path.push(step);
  }
  return path;
}
