import type { Resource } from "@planwalk/configs/internal";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import { FAILED } from "@planwalk/diagnostics/internal";
import { type ModuleInstance, memoised, needsOf, type Vertex } from "@planwalk/eval/internal";
import type { StoredInstance } from "@planwalk/states";
import { addTo, groupedBy } from "../basics/multimap.ts";
import { promised } from "../basics/promised.ts";
import { Slots } from "../basics/slots.ts";
import { objectKey } from "../basics/stored-object.ts";
import type { Block } from "../program/block.ts";
import { uncertainExpansions } from "../program/certainty.ts";
import type { Program } from "../program/program.ts";
import { isForgotten } from "../program/removals.ts";
import { isInstanceInScope } from "../program/targeting.ts";
import type { ConfiguredProvider } from "../walk/configure.ts";
import { type ExpandedBlock, expandBlock } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import { blocksBehind } from "./pending.ts";
import type { Planning } from "./planning.ts";
import { upgradedObject } from "./prior-object.ts";

/** Turns true once something can no longer be deferred by an unknown. It never settles if the plan does not get that far. */
type Gate = Promise<boolean>;

const OPEN: Gate = Promise.resolve(true);
const SHUT: Gate = Promise.resolve(false);

function allOpen(gates: ReadonlySet<Gate>): Gate {
  const [only = OPEN] = gates;
  return gates.size > 1 ? Promise.all(gates).then((all) => !all.includes(false)) : only;
}

/** The stored instances that a plan reads, unless they turn out to be deferred. */
export function instancesToRefresh(
  { ledger, mode, targets, isFinished, forget }: Planning,
  { blocks, graph, removals }: Program,
  scope: ReadonlySet<Vertex>,
): StoredInstance[] {
  return [...ledger.previousRun.instances()].filter(({ address, current }) => {
    if (address.resource.mode !== "managed" || !current || current.skipDestroy || forget) return false;
    const block = blocks.get(address.configText);
    if (block?.resource.skipDestroy || !isInstanceInScope(targets, address, block)) return false;
    if (!block) return !isForgotten(removals, address);
    const vertex = graph.vertexOf(block.named);
    return mode === "destroy" || (vertex !== undefined && scope.has(vertex) && !isFinished?.(address, block));
  });
}

/**
 * Rule: a stored object is refreshed as soon as it is sure that the plan would refresh it, and not only when all that it
 * depends on has been planned. Nothing is reported from here: evaluation finds the answers when it gets to them.
 */
export class RefreshAhead {
  readonly #planning: Pick<Planning, "ledger" | "readiness" | "refreshes">;
  readonly #walk: Walk;
  readonly #queue: Slots;
  readonly #configured = memoised((_address: string) => promised<OrFailed<ConfiguredProvider>>());
  readonly #managing = memoised((_address: string) => promised<OrFailed<ConfiguredProvider>>());
  readonly #takenOver = new Set<string>();
  readonly #started = new Map<string, Promise<unknown>[]>();
  readonly #expansions = memoised((module: ModuleInstance) =>
    memoised((resource: Resource) => expandBlock(this.#walk.program, module, resource)),
  );
  #isOver = false;

  constructor(planning: Pick<Planning, "ledger" | "readiness" | "refreshes">, walk: Walk) {
    this.#planning = planning;
    this.#walk = walk;
    this.#queue = new Slots(walk.slots.size);
  }

  /** `instances` are those that the plan refreshes unless they are deferred. */
  start(instances: readonly StoredInstance[], scope: ReadonlySet<Vertex>, areInputsKnown: boolean): void {
    const { graph } = this.#walk.program;
    const byBlock = groupedBy(instances, ({ address }) => address.configText);
    if (byBlock.size === 0) return;
    const uncertain = uncertainExpansions(graph, areInputsKnown);
    const gates = new Map<Vertex, Gate>();
    for (const vertex of graph.vertices) {
      if (!scope.has(vertex)) continue;
      const own = this.#gateOf(vertex, uncertain.has(vertex));
      const all = new Set([own, ...Array.from(needsOf(vertex), (need) => gates.get(need) ?? OPEN)]);
      all.delete(OPEN);
      const gate = allOpen(all);
      gates.set(vertex, gate);
      const block = vertex.kind === "resource" ? this.#walk.program.blocks.get(vertex.name) : undefined;
      const stored = block && byBlock.get(vertex.name);
      // Evaluation gets to a block that needs no other just as soon.
      if (stored && block.dependencies().length > 0) void this.#refreshBlock(block, stored, gate).catch(never);
    }
  }

  /** Evaluation and this share one expansion of each block. */
  expand(module: ModuleInstance, resource: Resource): Promise<OrFailed<ExpandedBlock>> {
    return this.#expansions(module)(resource);
  }

  /** Only evaluation configures a provider. One that keeps no object may be configured from the state instead. */
  follow({ block, keys }: ExpandedBlock): void {
    // Which instance of a provider reads an object is known only once its own instance is evaluated.
    const provider = block.providerKey ? FAILED : this.#walk.provider(block.provider).catch(never);
    this.#configured(block.provider.text).resolve(provider);
    if (block.resource.name.mode === "managed" && keys.length > 0)
      this.#managing(block.provider.text).resolve(provider);
  }

  /** Evaluation has reached a resource and reads the rest itself. It waits for what is under way before it takes slots. */
  takeOver(resource: string): Promise<unknown> | undefined {
    this.#takenOver.add(resource);
    const started = this.#started.get(resource);
    return started && Promise.allSettled(started);
  }

  async end(): Promise<void> {
    this.#isOver = true;
    await Promise.allSettled([...this.#started.values()].flat());
  }

  #gateOf(vertex: Vertex, isUncertain: boolean): Gate {
    const { program } = this.#walk;
    if (vertex.kind === "provider")
      return this.#configured(vertex.name).promise.then((provider) => this.#isReady(provider));
    const mayImportLater =
      vertex.kind === "resource" &&
      vertex.block.outerSources.some(({ module, sources }) => blocksBehind(program, module, sources, true).length > 0);
    if (mayImportLater) return SHUT;
    return isUncertain ? this.#isExpansionKnown(vertex).catch(never) : OPEN;
  }

  #isReady(provider: OrFailed<ConfiguredProvider>): provider is ConfiguredProvider {
    return provider && !provider.refusal && !this.#planning.readiness(provider).unready;
  }

  async #isExpansionKnown(vertex: Vertex): Gate {
    const modules = await this.#walk.root.descendants(vertex.module);
    if (modules.some(({ kind }) => kind !== "instance")) return false;
    if (vertex.kind !== "resource") return true;
    const expanded = await Promise.all(modules.map((module) => this.expand(module, vertex.block.resource)));
    return expanded.every((one) => one && one.expansion.kind !== "unknown" && !one.wait);
  }

  async #refreshBlock(block: Block, instances: readonly StoredInstance[], gate: Gate): Promise<void> {
    const provider = (await gate) && (await this.#managing(block.provider.text).promise);
    if (!this.#isReady(provider)) return;
    const { slots } = this.#walk;
    const inTurn = (instance: StoredInstance) => async () => {
      if (this.#isWanted(instance)) await slots.run(() => this.#begin(block, provider, instance));
    };
    await Promise.all(instances.map((instance) => this.#queue.run(inTurn(instance))));
  }

  #isWanted({ address }: StoredInstance): boolean {
    const { reporter } = this.#walk;
    return !this.#isOver && !this.#takenOver.has(address.resourceText) && !reporter.mustStop() && !reporter.hasErrors;
  }

  #begin(block: Block, { provider }: ConfiguredProvider, instance: StoredInstance): Promise<unknown> | undefined {
    const { address, current } = instance;
    const { ledger, refreshes } = this.#planning;
    const subject = this.#isWanted(instance) && this.#walk.subjectOf(address, block.provider, provider);
    if (!subject || !current) return undefined;
    const upgrade = upgradedObject(ledger, subject, current);
    refreshes.upgrades.set(objectKey(subject), upgrade);
    const done = upgrade.then(async (loaded) => loaded.ok && refreshes.read(subject, loaded.value));
    addTo(this.#started, address.resourceText, done);
    return done;
  }
}

/** An exception is for evaluation to meet, which awaits the same promise. */
const never = (): false => false;
