import type { InspectedInstance as Found } from "@planwalk/engine";
import { InstanceBase } from "@planwalk/eval/internal";
import { veiled } from "../edge/veil.ts";

type All = ReadonlyMap<string, InspectedInstance>;

/** One instance of a resource, data source or ephemeral resource. */
export class InspectedInstance extends InstanceBase {
  readonly #found: Found;

  constructor(found: Found, all: All) {
    super(found, all);
    this.#found = found;
  }

  /** The instance as `@planwalk/engine` gives it. */
  get details(): Found {
    return veiled(this.#found);
  }

  override references(...path: readonly (string | number)[]): InspectedInstance[] {
    return super.references(...path) as InspectedInstance[];
  }
}

/** Stands for all the instances of a block whose `count` or `for_each`, or that of a module around it, is unknown. */
export class DeferredInstances extends InspectedInstance {
  /** The unknown values that the expansion reads, such as `var.zones`. */
  readonly waitsFor: readonly string[];

  constructor(found: Found & { readonly waitsFor: readonly string[] }, all: All) {
    super(found, all);
    this.waitsFor = found.waitsFor;
  }
}
