import {
  childModule,
  type InstanceAddress,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  parentModule,
  ROOT_MODULE,
} from "@planwalk/addrs";
import type { Named, Source, StaticModule } from "@planwalk/eval";
import { type Reference, staticPath } from "@planwalk/hcl";
import type { Expander } from "@planwalk/instances";
import type { Change, OutputChange, Plan } from "@planwalk/plans";
import { blockType } from "@planwalk/schema";
import { formatPath, isCollectionType, Numbers, type Path, type PathStep, type Type } from "@planwalk/values";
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
  for (const { action, address } of changes) {
    const block = action === "no-op" ? undefined : program.blocks.get(address.configText);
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

/** Follows references back to resources. Each source is read once in each module instance. */
class Trace {
  readonly #program: Program;
  readonly #queue: { at: ModuleAddress; source: Source; owner: Block | undefined }[] = [];
  readonly #followed = new Map<Source, Set<string>>();
  readonly #arguments = new Map<string, Source>();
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
      for (const [reference, referent] of module.uses(source).referents) {
        if (referent.kind === "builtin") {
          if (referent.name.startsWith("each.")) this.follow(at, owner?.resource.forEach);
          else if (referent.name === "count.index") this.follow(at, owner?.resource.count);
          continue;
        }
        const { named, length, literalKey } = referent;
        if (named.kind !== "resource") this.#followValue(at, module, named, keyIn(reference.steps[length]));
        else {
          const steps = reference.steps.slice(literalKey === undefined ? length : length + 1);
          this.#read(instanceAddress(at, named.declaration.name, literalKey), steps);
        }
      }
    }
    return [...this.#found.values()];
  }

  #followValue(at: ModuleAddress, module: StaticModule, named: Named, key: InstanceKey): void {
    if (named.kind === "local") this.follow(at, named.declaration.expression);
    else if (named.kind === "variable")
      this.follow(parentModule(at), module.node.call?.arguments.get(named.declaration.name)?.expression);
    else if (named.kind !== "resource") {
      const { name } = named.declaration;
      const outputs = named.kind === "call" ? module.calls.get(name)?.outputs.values() : [named];
      for (const { output } of outputs ?? []) this.follow(childModule(at, name, key), output.expression);
    }
  }

  #read(address: InstanceAddress, steps: Reference["steps"]): void {
    const block = this.#program.blocks.get(address.configText);
    if (!block) return;
    const path = pathWithin(blockType(block.schema.block), steps);
    this.#found.set(address.text + formatPath(path), { resource: address.text, path });
    const [first] = path;
    this.follow(address.module, first?.kind === "attribute" ? this.#argument(block, first.name) : block.body, block);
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
