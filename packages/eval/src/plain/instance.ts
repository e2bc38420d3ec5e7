import type { ResourceMode } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { type Step, staticPath } from "@planwalk/hcl";
import { formatPath } from "@planwalk/values/internal";
import type { InspectedInstance } from "../inspect/resource.ts";
import { type Place, placeOf } from "./place.ts";
import { attributesOf, type PlainObject } from "./plain.ts";

/** The provider configuration that an instance uses, wherever it is declared. */
export interface ProviderConfiguration {
  /** Such as `registry.terraform.io/hashicorp/aws`. */
  readonly source: string;
  readonly alias: string | undefined;
  /** Empty if no block declares it, and `UNKNOWN` if a caller of the root module must pass it. */
  readonly config: PlainObject;
  /** The block's header. */
  readonly range: Place | undefined;
}

/** What a resource's `lifecycle` block says. */
export interface LifecycleSettings {
  readonly createBeforeDestroy: boolean;
  readonly preventDestroy: boolean;
  readonly ignoreChanges: "all" | readonly string[];
  readonly replaceTriggeredBy: readonly string[];
}

/** One instance of a resource, data source or ephemeral resource. */
export class EvaluatedInstance {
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
  readonly #found: InspectedInstance;
  readonly #all: ReadonlyMap<string, EvaluatedInstance>;

  /** `all` is every instance of the inspection, by address. */
  constructor(found: InspectedInstance, all: ReadonlyMap<string, EvaluatedInstance>) {
    const { text, module, resource } = found.address;
    this.address = text;
    this.module = module.text;
    this.mode = resource.mode;
    this.type = resource.type;
    this.name = resource.name;
    this.config = attributesOf(found.config);
    this.range = placeOf(found.range);
    this.#found = found;
    this.#all = all;
  }

  /** No log of the instance shows it, since a provider block may hold a key that nothing marks as sensitive. */
  get provider(): ProviderConfiguration {
    const { address, config, range } = this.#found.provider;
    return {
      source: address.source.text,
      alias: address.alias,
      config: attributesOf(config),
      range: range && placeOf(range),
    };
  }

  get lifecycle(): LifecycleSettings {
    return lifecycleOf(this.#found.declaration);
  }

  /** Of an argument, as in `rangeOf("tags")` or `rangeOf("ingress", 0, "port")`, or else of the block that lacks it. */
  rangeOf(...path: readonly (string | number)[]): Place {
    return placeOf(this.#found.rangeOf(checkedPath("rangeOf", path)));
  }

  /** The instances that an argument is made from, through any locals and modules. Without a path, those of all arguments. */
  references(...path: readonly (string | number)[]): EvaluatedInstance[] {
    return this.#found.references(checkedPath("references", path)).flatMap(({ text }) => this.#all.get(text) ?? []);
  }
}

function checkedPath(call: string, path: readonly (string | number)[]) {
  const stray = path.findIndex((step) => typeof step !== "string" && typeof step !== "number");
  if (stray >= 0) throw new TypeError(`${call}(): path[${stray}] must be a name or an index.`);
  return path;
}

function lifecycleOf({ createBeforeDestroy, preventDestroy, ignoreChanges, replaceTriggeredBy }: Resource) {
  return {
    createBeforeDestroy: createBeforeDestroy ?? false,
    preventDestroy,
    ignoreChanges: ignoreChanges === "all" ? ignoreChanges : ignoreChanges.map((steps) => textOf(steps).slice(1)),
    replaceTriggeredBy: replaceTriggeredBy.map(({ root, steps }) => root + textOf(steps)),
  };
}

/** A key that is not constant here can only be `count.index` or `each.key`. */
function textOf(steps: readonly Step[]): string {
  const stepText = (step: Step) =>
    step.kind === "index" && step.key.kind === "reference"
      ? `[${step.key.root}${textOf(step.key.steps)}]`
      : formatPath(staticPath([step]) ?? []);
  return steps.map(stepText).join("");
}
