import type { ResourceMode } from "@planwalk/addrs";
import type { InspectedInstance as Found } from "@planwalk/engine";
import { attributesOf, type PlainObject } from "@planwalk/eval/internal";
import { type Place, placeOf } from "../edge/place.ts";
import { veiled } from "../edge/veil.ts";

/** One instance of a resource, data source or ephemeral resource. */
export class InspectedInstance {
  readonly address: string;
  /** The address of the module instance that holds it. That of the root module is empty. */
  readonly module: string;
  readonly mode: ResourceMode;
  readonly type: string;
  readonly name: string;
  /** The evaluated arguments and nested blocks. With a schema, those that are not written are there too, as null. */
  readonly config: PlainObject;
  /** The block's header. */
  readonly range: Place;
  readonly #found: Found;

  constructor(found: Found) {
    const { text, module, resource } = found.address;
    this.address = text;
    this.module = module.text;
    this.mode = resource.mode;
    this.type = resource.type;
    this.name = resource.name;
    this.config = attributesOf(found.config);
    this.range = placeOf(found.range);
    this.#found = found;
  }

  /** The instance as `@planwalk/engine` gives it. */
  get details(): Found {
    return veiled(this.#found);
  }

  /** Of an argument, as in `rangeOf("tags")` or `rangeOf("ingress", 0, "port")`, or else of the block that lacks it. */
  rangeOf(...path: readonly (string | number)[]): Place {
    return placeOf(this.#found.rangeOf(path));
  }
}

/** Stands for all the instances of a block whose `count` or `for_each`, or that of a module around it, is unknown. */
export class DeferredInstances extends InspectedInstance {
  /** The unknown values that the expansion reads, such as `var.zones`. */
  readonly waitsFor: readonly string[];

  constructor(found: Found & { readonly waitsFor: readonly string[] }) {
    super(found);
    this.waitsFor = found.waitsFor;
  }
}
