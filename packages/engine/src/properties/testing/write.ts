import { type Design, firstKey, type Link, moduleOf, type Repetition, type Thing } from "./design.ts";

/** The files of a design. A link to a thing that is gone, or no longer earlier, is left out. */
export function filesOf(design: Design): Record<string, string> {
  return new Writer(design).files();
}

const REQUIREMENTS = `terraform {
  required_providers {
    cloud = { source = "hashicorp/cloud", configuration_aliases = [cloud.second] }
  }
}
variable "place" {}`;

class Writer {
  readonly #design: Design;
  readonly #blocks = new Map<string, Set<string>>();
  readonly #arguments = new Map<string, Set<string>>();

  constructor(design: Design) {
    this.#design = design;
  }

  files(): Record<string, string> {
    const { things, modules, history, providerSource } = this.#design;
    for (const [index, thing] of things.entries()) this.#resource(thing, things.slice(0, index));
    const source = things.find(({ label }) => label === providerSource);
    this.#add("", 'provider "cloud" {}');
    this.#add("", `provider "cloud" {\n  alias = "second"\n  token = ${this.#sum("", source, 1)}\n}`);

    const calls = new Map(things.filter(moduleOf).map((thing) => [moduleOf(thing), thing.zone]));
    // A later module reads an earlier one, so all inputs are known before any call is written.
    const repeats = Array.from(calls, ([call, zone]) => {
      const outside = things.filter((thing) => thing.zone < zone);
      return [call, this.#repeat("", modules[call], outside)] as const;
    });
    for (const [call, repeat] of repeats) this.#call(call, repeat);
    for (const { module, text } of history) if (!module || calls.has(module)) this.#add(module, text);
    return Object.fromEntries(
      Array.from(this.#blocks, ([module, blocks]) => [`${module && `${module}/`}main.tf`, [...blocks].join("\n")]),
    );
  }

  #call(call: string, repeat: readonly string[]): void {
    const by = this.#design.modules[call]?.by;
    const key = by === "count" ? `\${count.index}` : by ? `\${each.key}` : "";
    this.#add(call, REQUIREMENTS);
    this.#block("", `module "${call}"`, [
      `source = "./${call}"`,
      ...repeat,
      "providers = { cloud = cloud, cloud.second = cloud.second }",
      `place = "${call}${key}/"`,
      ...(this.#arguments.get(call) ?? []),
    ]);
  }

  #resource(thing: Thing, earlier: readonly Thing[]): void {
    const module = moduleOf(thing);
    const linked = (into: Link["into"]) =>
      thing.links.flatMap(({ to, via, into: its }): { target: Thing; via: Link["via"] }[] => {
        // A read during the apply is unknown to one round and known to a later one, which must not decide on a replacement.
        const target = earlier.find(({ label }) => label === to);
        return target && its === into ? [{ target, via: via === "data" && into !== "uses" ? "direct" : via }] : [];
      });
    const ids = (into: Link["into"]) =>
      `flatten([${linked(into).map(({ target, via }) => this.#read(module, target, "id", via))}])`;
    const followed = linked("depends_on").flatMap(({ target }) =>
      !module || moduleOf(target) === module ? [target] : [],
    );
    const isBeside = (target: Thing) => moduleOf(target) === module;
    const nameOf = ({ name }: Thing) => `"${module && `\${var.place}`}${name}"`;
    const addresses = followed.map((target) =>
      isBeside(target) ? `cloud_thing.${target.name}` : `module.${moduleOf(target)}`,
    );
    const sourceIndex = this.#design.things.findIndex(({ label }) => label === this.#design.providerSource);
    this.#block(module, `resource "cloud_thing" "${thing.name}"`, [
      ...this.#repeat(module, thing.repetition, earlier),
      ...(thing.usesSecondProvider && earlier.length > sourceIndex && !this.#feedsProvider(module)
        ? ["provider = cloud.second"]
        : []),
      `name = ${nameOf(thing)}`,
      `size = ${thing.size}`,
      `shape = ${thing.shape}`,
      ...(["uses", "anchors"] as const).flatMap((into) => (linked(into).length > 0 ? [`${into} = ${ids(into)}`] : [])),
      ...(followed.length > 0
        ? [`follows = [${followed.filter(isBeside).map(nameOf)}]`, `depends_on = [${addresses}]`]
        : []),
      ...this.#quirks(module, thing),
      `lifecycle {\n    ${this.#lifecycle(thing, earlier).join("\n    ")}\n  }`,
    ]);
  }

  #quirks(module: string, { quirks = [] }: Thing): string[] {
    const place = `"${module && `\${var.place}`}"`;
    if (quirks.includes("stamped")) this.#add(module, `locals { stamp = join(":", [${place}, uuid()]) }`);
    if (quirks.includes("secret")) this.#add(module, `ephemeral "cloud_token" "shared" { name = ${place} }`);
    return [
      ...(quirks.includes("stamped") ? ["stamp = local.stamp"] : []),
      ...(quirks.includes("restless") ? ["birth = uuid()"] : []),
      ...(quirks.includes("secret") ? ["secret = ephemeral.cloud_token.shared.result"] : []),
    ];
  }

  #lifecycle(thing: Thing, earlier: readonly Thing[]): string[] {
    const { quirks = [], links, createBeforeDestroy } = thing;
    const isFit = (other: Thing) => moduleOf(other) === moduleOf(thing) && !other.repetition;
    const trigger = earlier.find((other) => other.label === links[0]?.to && isFit(other)) ?? earlier.find(isFit);
    return [
      `create_before_destroy = ${createBeforeDestroy}`,
      ...(quirks.includes("guarded") ? ["prevent_destroy = true"] : []),
      ...(quirks.includes("triggered") && trigger ? [`replace_triggered_by = [cloud_thing.${trigger.name}.size]`] : []),
    ];
  }

  /** A provider that reads a repeated module depends on all that is in it. */
  #feedsProvider(module: string): boolean {
    const { things, providerSource } = this.#design;
    return module !== "" && things.some((thing) => thing.label === providerSource && moduleOf(thing) === module);
  }

  #repeat(module: string, repetition: Repetition | undefined, earlier: readonly Thing[]): string[] {
    if (!repetition) return [];
    const source = earlier.find(({ label }) => label === repetition.source);
    const size = this.#sum(module, source, repetition.size);
    return [repetition.by === "count" ? `count = ${size}` : `for_each = toset([for i in range(${size}) : "k\${i}"])`];
  }

  #sum(module: string, source: Thing | undefined, plus: number): string {
    if (!source) return String(plus);
    return `sum(flatten([${plus}, ${this.#read(module, source, "echo", plus === 2 ? "local" : "direct")}])) % 3`;
  }

  /** An attribute of a thing's instances, as nested lists, carried through whatever outputs and variables it takes. */
  #read(module: string, target: Thing, attribute: string, via: Link["via"]): string {
    const name = `${target.name}_${attribute}${via === "first key" ? "_first" : ""}`;
    const home = moduleOf(target);
    if (via === "data") {
      this.#add(
        module,
        `data "cloud_lookup" "${name}" { ids = flatten([${this.#read(module, target, attribute, "direct")}]) }`,
      );
      return `data.cloud_lookup.${name}.found`;
    }
    if (via === "local") {
      this.#add(module, `locals { ${name} = ${this.#read(module, target, attribute, "direct")} }`);
      return `local.${name}`;
    }
    if (home === module) return each(`cloud_thing.${target.name}`, target.repetition, attribute, via);
    if (module) {
      this.#add(module, `variable "${name}" {}`);
      const argument = `${name} = ${this.#read("", target, attribute, via)}`;
      this.#arguments.set(module, (this.#arguments.get(module) ?? new Set<string>()).add(argument));
      return `var.${name}`;
    }
    this.#add(home, `output "${name}" { value = ${this.#read(home, target, attribute, via)} }`);
    return each(`module.${home}`, this.#design.modules[home], name, via);
  }

  #block(module: string, header: string, lines: readonly string[]): void {
    this.#add(module, `${header} {\n  ${lines.join("\n  ")}\n}`);
  }

  #add(module: string, block: string): void {
    this.#blocks.set(module, (this.#blocks.get(module) ?? new Set<string>()).add(block));
  }
}

function each(address: string, repetition: Repetition | undefined, attribute: string, via: Link["via"]): string {
  const hasFirst = repetition && repetition.size > 0 && !repetition.source;
  if (!repetition || (via === "first key" && hasFirst)) return `${address}${firstKey(repetition)}.${attribute}`;
  return `[for one in ${address} : one.${attribute}]`;
}
