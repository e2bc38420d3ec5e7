import { ANY_KEY, targetContains } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import { Instances, type ModuleInstance, reachable } from "@planwalk/eval/internal";
import type { StoredInstance } from "@planwalk/states";
import { addTo } from "../basics/multimap.ts";
import { isExclusion } from "../program/exclusion.ts";
import type { Program } from "../program/program.ts";
import { storedValue } from "../stored/values.ts";
import { eachInstance } from "../walk/each-instance.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import { addressIn, expandBlock, unknownInstance, unlistedInstances } from "../walk/instance.ts";
import type { Walk } from "../walk/walk.ts";
import { planData } from "./data.ts";
import type { Planning } from "./planning.ts";
import { loadUnplanned } from "./prior-object.ts";
import { objectsOf, planRemovals } from "./removal.ts";
import { sparedInstances } from "./spared.ts";

/** Refreshes and plans the end of everything in the state. The configuration is evaluated only as providers need it. */
export class DestroyPlanning {
  readonly #planning: Planning;
  readonly #doomed: ReadonlySet<StoredInstance>;
  readonly #started = new Map<string, Promise<void>>();
  readonly #byResource = new Map<string, StoredInstance[]>();

  constructor(planning: Planning, program: Program) {
    this.#planning = planning;
    this.#doomed = doomedInstances(planning, program);
    for (const instance of this.#doomed) {
      if (instance.address.resource.mode === "managed")
        addTo(this.#byResource, instance.address.resourceText, instance);
    }
  }

  async planAll(walk: Walk): Promise<void> {
    await Promise.all(Array.from(this.#byResource.keys(), (resource) => this.#planResource(walk, resource)));
  }

  /** The data sources that go with the resources. They leave the state only once no provider needs them. */
  get dataSources(): StoredInstance[] {
    return [...this.#doomed].filter(({ address }) => address.resource.mode === "data");
  }

  /** A managed resource answers with its refreshed objects. A data source is read again, as it may hold credentials. */
  async resource(walk: Walk, module: ModuleInstance, resource: Resource): Promise<OrFailed<Instances>> {
    const planning = this.#planning;
    const expanded = await expandBlock(walk.program, module, resource);
    if (!expanded) return FAILED;
    const { block } = expanded;
    if (expanded.keys[0] === ANY_KEY) return unlistedInstances(expanded);
    if (resource.name.mode === "ephemeral")
      return eachInstance(walk, expanded, (instance) => openEphemeral(walk, instance));
    if (resource.name.mode === "data")
      return eachInstance(walk, expanded, (instance) => planData(planning, instance, false));

    await this.#planResource(walk, addressIn(expanded, undefined).resourceText);
    if (!(await loadUnplanned(planning.ledger, walk, expanded))) return FAILED;
    const values = new Map(
      expanded.keys.map((key) => [key, storedValue(planning.ledger.prior, addressIn(expanded, key), block)]),
    );
    return new Instances(expanded.expansion, (key) => ({ value: values.get(key) ?? unknownInstance(block) }));
  }

  #planResource(walk: Walk, resource: string): Promise<void> {
    const started =
      this.#started.get(resource) ??
      planRemovals(this.#planning, walk, (this.#byResource.get(resource) ?? []).flatMap(objectsOf));
    this.#started.set(resource, started);
    return started;
  }
}

/** With targets: those, and whatever depends on them. */
function doomedInstances({ ledger, targets }: Planning, program: Program): Set<StoredInstance> {
  const instances = [...ledger.previousRun.instances()];
  if (targets.length === 0) return new Set(instances);
  if (isExclusion(targets)) {
    const spared = sparedInstances(program, ledger.previousRun, targets);
    return new Set(instances.filter((instance) => !spared.has(instance)));
  }

  const dependents = new Map<string, StoredInstance[]>();
  for (const instance of instances) {
    const block = program.blocks.get(instance.address.configText);
    const stored = objectsOf(instance).flatMap((object) => object.stored.dependencies);
    for (const dependency of new Set([...stored, ...(block?.dependencies() ?? [])]))
      addTo(dependents, dependency, instance);
  }
  return reachable(
    instances.filter(({ address }) => targets.some((target) => targetContains(target, address))),
    ({ address }) =>
      (dependents.get(address.configText) ?? []).filter(
        ({ address: { module } }) =>
          module.path.text !== address.module.path.text || module.text === address.module.text,
      ),
  );
}
