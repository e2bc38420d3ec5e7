import { ANY_KEY, instanceAddress, targetContains } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs";
import { expandResource, Instances, type ModuleInstance } from "@planwalk/eval";
import type { StoredInstance } from "@planwalk/states";
import { reachable } from "../graph/algorithms.ts";
import { addTo } from "../multimap.ts";
import { blockIn, dependenciesOf, type Program } from "../program/program.ts";
import { eachInstance } from "../run/each-instance.ts";
import { openEphemeral } from "../run/ephemeral.ts";
import { unknownInstance, unlistedInstances } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { storedValue } from "../stored/values.ts";
import { planData } from "./data.ts";
import type { Planning } from "./planning.ts";
import { loadUnplanned } from "./prior-object.ts";
import { objectsOf, planRemovals } from "./removal.ts";

/** Refreshes and plans the end of everything in the state. The configuration is evaluated only as providers need it. */
export class DestroyWalk {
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

  async run(pass: Pass): Promise<void> {
    await Promise.all(Array.from(this.#byResource.keys(), (resource) => this.#planResource(pass, resource)));
  }

  /** The data sources that go with the resources. They leave the state only once no provider needs them. */
  get dataSources(): StoredInstance[] {
    return [...this.#doomed].filter(({ address }) => address.resource.mode === "data");
  }

  /** A managed resource answers with its refreshed objects. A data source is read again, as it may hold credentials. */
  async resource(pass: Pass, module: ModuleInstance, resource: Resource): Promise<Instances | undefined> {
    const planning = this.#planning;
    const block = blockIn(pass.run.program, module, resource);
    const expanded = block && (await expandResource(module, resource));
    if (!block || !expanded) return undefined;
    if (expanded.keys[0] === ANY_KEY) return unlistedInstances(block, expanded);
    if (resource.name.mode === "ephemeral") return eachInstance(pass, module, block, expanded, openEphemeral);
    if (resource.name.mode === "data")
      return eachInstance(pass, module, block, expanded, (instance) => planData(planning, instance, false));

    await this.#planResource(pass, instanceAddress(module.address, resource.name, undefined).resourceText);
    if (!(await loadUnplanned(planning, pass, block, expanded))) return undefined;
    const values = new Map(
      expanded.keys.map((key) => [
        key,
        storedValue(planning.ledger.prior, instanceAddress(module.address, resource.name, key), block),
      ]),
    );
    return new Instances(expanded.expansion, (key) => ({ value: values.get(key) ?? unknownInstance(block) }));
  }

  #planResource(pass: Pass, resource: string): Promise<void> {
    const started =
      this.#started.get(resource) ??
      planRemovals(this.#planning, pass, (this.#byResource.get(resource) ?? []).flatMap(objectsOf));
    this.#started.set(resource, started);
    return started;
  }
}

/** With targets: those, and whatever depends on them. */
function doomedInstances({ ledger, targets }: Planning, program: Program): Set<StoredInstance> {
  const instances = [...ledger.previousRun.instances()];
  if (targets.length === 0) return new Set(instances);

  const dependents = new Map<string, StoredInstance[]>();
  for (const instance of instances) {
    const block = program.blocks.get(instance.address.configText);
    const stored = objectsOf(instance).flatMap((object) => object.stored.dependencies);
    for (const dependency of new Set([...stored, ...dependenciesOf(program, block)]))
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
