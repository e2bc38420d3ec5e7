import {
  ANY_KEY,
  type ConfigAddress,
  childModule,
  type InstanceAddress,
  instanceAddress,
  type ModuleAddress,
  type ModulePath,
  type ResourceName,
  ROOT_MODULE,
} from "@planwalk/addrs";
import { type Expansion, hasKey, keysOf } from "./expansion.ts";

interface Listing<Address> {
  /** In order. */
  readonly known: readonly Address[];
  /** Addresses with `[*]` that stand for the rest, each with its longest known prefix. */
  readonly partlyExpanded: readonly Address[];
}

/** What the recorded expansions say about an address, such as one found in the state. */
export type Claim =
  | { readonly kind: "declared" }
  /** An unknown expansion may yet include it. */
  | { readonly kind: "undecided"; readonly by: InstanceAddress | ModuleAddress }
  /** An expansion on the way to it was never recorded, so nothing can be concluded. */
  | { readonly kind: "unrecorded" }
  | { readonly kind: "no-module" }
  | { readonly kind: "no-key"; readonly expansion: Expansion };

/** Records how each module call and resource repeats within each module instance. */
export class Expander {
  readonly #byModule = new Map<string, Map<string, Expansion>>();
  #total = 0;

  /** Adds to the instances of all blocks together, which multiply through modules, and gives the new total. */
  tally(count: number): number {
    this.#total += count;
    return this.#total;
  }

  recordCall(parent: ModuleAddress, name: string, expansion: Expansion): void {
    this.#record(parent, `module.${name}`, expansion);
  }

  recordResource(module: ModuleAddress, resource: ResourceName, expansion: Expansion): void {
    // A managed resource may have the type "module".
    this.#record(module, `resource ${resource.text}`, expansion);
  }

  moduleInstances(path: ModulePath): Listing<ModuleAddress> {
    let known = [ROOT_MODULE];
    let partlyExpanded: ModuleAddress[] = [];
    for (const name of path.names) {
      partlyExpanded = partlyExpanded.map((parent) => childModule(parent, name, ANY_KEY));
      known = known.flatMap((parent) => {
        const expansion = this.#call(parent, name);
        if (expansion?.kind === "unknown") partlyExpanded.push(childModule(parent, name, ANY_KEY));
        return expansion ? keysOf(expansion).map((key) => childModule(parent, name, key)) : [];
      });
    }
    return { known, partlyExpanded };
  }

  resourceInstances({ module: path, resource }: ConfigAddress): Listing<InstanceAddress> {
    const modules = this.moduleInstances(path);
    const partlyExpanded = modules.partlyExpanded.map((module) => instanceAddress(module, resource, ANY_KEY));
    const known = modules.known.flatMap((module) => {
      const expansion = this.#resource(module, resource);
      if (expansion?.kind === "unknown") partlyExpanded.push(instanceAddress(module, resource, ANY_KEY));
      return expansion ? keysOf(expansion).map((key) => instanceAddress(module, resource, key)) : [];
    });
    return { known, partlyExpanded };
  }

  claim(address: InstanceAddress): Claim {
    const expansion = this.#resource(address.module, address.resource);
    if (!expansion) {
      const ofModule = this.claimModule(address.module);
      return ofModule.kind === "declared" ? { kind: "unrecorded" } : ofModule;
    }
    if (expansion.kind === "unknown") {
      return { kind: "undecided", by: instanceAddress(address.module, address.resource, ANY_KEY) };
    }
    return hasKey(expansion, address.key) ? { kind: "declared" } : { kind: "no-key", expansion };
  }

  claimModule(address: ModuleAddress): Claim {
    let parent = ROOT_MODULE;
    for (const { name, key } of address.steps) {
      const expansion = this.#call(parent, name);
      if (!expansion) return { kind: "unrecorded" };
      if (expansion.kind === "unknown") return { kind: "undecided", by: childModule(parent, name, ANY_KEY) };
      if (!hasKey(expansion, key)) return { kind: "no-module" };
      parent = childModule(parent, name, key);
    }
    return { kind: "declared" };
  }

  #call(parent: ModuleAddress, name: string): Expansion | undefined {
    return this.#byModule.get(parent.text)?.get(`module.${name}`);
  }

  #resource(module: ModuleAddress, resource: ResourceName): Expansion | undefined {
    return this.#byModule.get(module.text)?.get(`resource ${resource.text}`);
  }

  #record(module: ModuleAddress, name: string, expansion: Expansion): void {
    const recorded = this.#byModule.get(module.text) ?? new Map<string, Expansion>();
    if (recorded.has(name)) throw new Error(`The expansion of ${name} in "${module.text}" is already recorded.`);
    this.#byModule.set(module.text, recorded.set(name, expansion));
  }
}
