import { childModule, type InstanceAddress, type ModuleAddress, parentModule } from "@planwalk/addrs/internal";
import { memoised, type Origin } from "@planwalk/eval/internal";
import type { Reason } from "./chain.ts";
import { differsAt, formatKeys, type Keys, partAt } from "./parts.ts";
import type { Declared } from "./replay.ts";
import type { Subject } from "./subject.ts";

const IMPURE = /^(timestamp|plantimestamp|uuid|bcrypt)$/;

/** `changed` keeps only what is known to have changed. `read` also keeps all whose earlier value cannot be known. */
export type Scrutiny = "changed" | "read";

/** Goes on from one instance's attribute, or one component's output, to its causes. */
export interface Onward {
  attribute(subject: Subject, instance: InstanceAddress, path: Keys): Promise<Reason>;
  subjectOf(component: string): Subject | undefined;
}

/** Makes reasons of the origins of a value, and leaves out those that played no part. */
export class Origins {
  readonly #onward: Onward;
  readonly #reasons = memoised((_scrutiny: Scrutiny) => new Map<Origin, Promise<Reason | undefined>>());
  readonly #resized = memoised((subject: Subject) => resizedIn(subject));

  constructor(onward: Onward) {
    this.#onward = onward;
  }

  /** Origins that are in the stack around the components have no `subject`. */
  async reasons(subject: Subject | undefined, origins: readonly Origin[], scrutiny: Scrutiny): Promise<Reason[]> {
    const known = this.#reasons(scrutiny);
    const found = origins.map((origin) => {
      const reason = known.get(origin) ?? this.#reason(subject, origin, scrutiny);
      known.set(origin, reason);
      return reason;
    });
    return (await Promise.all(found)).filter((reason) => reason !== undefined);
  }

  async #reason(subject: Subject | undefined, origin: Origin, scrutiny: Scrutiny): Promise<Reason | undefined> {
    // A chain of values may be longer than the stack is deep.
    await undefined;
    const { range } = origin;
    const prefix = subject?.prefix ?? "";
    const through = async (
      name: string,
      at: Subject | undefined,
      from: readonly Origin[],
    ): Promise<Reason | undefined> => {
      const because = await this.reasons(at, from, scrutiny);
      if (because.length > 0) return { kind: "value", subject: name, words: "passes it on", range, because };
      return scrutiny === "read" ? { kind: "edit", subject: name, words: "may have been edited", range } : undefined;
    };
    switch (origin.kind) {
      case "value":
        return through(prefix + origin.name, subject, origin.from());
      case "expansion": {
        if (!subject || !this.#resized(subject).has(origin.name)) return undefined;
        const because = await this.reasons(subject, origin.from(), "read");
        const words =
          because.length > 0
            ? "has other instances, by what its count or for_each reads"
            : "has other instances: its count or for_each was edited";
        return {
          kind: because.length > 0 ? "expansion" : "edit",
          subject: prefix + origin.name,
          words,
          range,
          because,
        };
      }
      case "variable":
        if (subject?.input)
          return through(`${prefix}var.${origin.name}`, undefined, await subject.input(origin.name, origin.want));
        return scrutiny === "read"
          ? {
              kind: "variable",
              subject: `var.${origin.name}`,
              words: "is read here; its earlier value is not known",
              range,
            }
          : undefined;
      case "function": {
        const isImpure = IMPURE.test(origin.name);
        const words = isImpure ? "gives another value in every run" : "reads a file, which may have changed";
        return isImpure || scrutiny === "read"
          ? { kind: "function", subject: `${origin.name}()`, words, range }
          : undefined;
      }
      case "output": {
        const component = this.#onward.subjectOf(origin.component);
        const change = component?.plan.outputs.find(({ name }) => name === origin.name);
        if (!component || !change || !differsAt(change.before, change.after, origin.want.path)) return undefined;
        const from = await component.outputOrigins(origin.name, origin.want);
        if (!from) return undefined;
        const certain = await this.reasons(component, from, "changed");
        const because = certain.length > 0 ? certain : await this.reasons(component, from, "read");
        return {
          kind: because.length > 0 ? "value" : "edit",
          subject: component.prefix + origin.name,
          words: "changes",
          range,
          because,
        };
      }
      case "attribute":
        return subject && this.#attribute(subject, origin, scrutiny);
    }
  }

  async #attribute(
    subject: Subject,
    { instance, path, range }: Origin & { kind: "attribute" },
    scrutiny: Scrutiny,
  ): Promise<Reason | undefined> {
    const planned = subject.planned(instance);
    const shown = partAt(planned, planned?.kind === "unknown" ? [] : path).path;
    const isRead = instance.resource.mode === "data" && !subject.changes.has(instance.text);
    if (!isRead) {
      const hasChanged = instance.resource.mode !== "ephemeral" && differsAt(subject.previous(instance), planned, path);
      return hasChanged ? this.#onward.attribute(subject, instance, shown) : undefined;
    }
    // The state has only what a data source gives now.
    const declared = await subject.now.declared(instance);
    const because = await this.reasons(subject, declared ? await originsAt(subject, declared, []) : [], scrutiny);
    const name = subject.prefix + instance.text + formatKeys(shown);
    return because.length > 0 || scrutiny === "read"
      ? { kind: "data", subject: name, words: "is read anew in each plan", range, because }
      : undefined;
  }
}

/** A block may have as many parts to ask about as it has references to wait for. */
const prepared = new WeakMap<Declared, Promise<void>>();

/** What a part of an instance's configuration is made from. */
export async function originsAt({ tracer }: Subject, declared: Declared, path: Keys): Promise<Origin[]> {
  const { site, block } = declared;
  if (!prepared.has(declared)) prepared.set(declared, tracer.prepare(site, block.body));
  await prepared.get(declared);
  return block.body
    .expressionsAt(path)
    .flatMap(({ expression, rest }) => tracer.trace(site, expression, { path: rest }, block.body));
}

/** The resources and module calls that gain or lose an instance, by their addresses without a key. */
function resizedIn({ changes, plan }: Subject): Set<string> {
  const names = new Set<string>();
  const stored = new Set<string>();
  for (const { address } of plan.previousRunState.instances())
    for (const module of enclosing(address)) stored.add(module.text);
  for (const { address, action, reason } of changes.values()) {
    const isNew = action === "create" && !plan.previousRunState.instance(address);
    if (isNew || action === "delete") names.add(address.resourceText);
    for (const module of enclosing(address)) {
      if (!stored.has(module.text) || reason === "delete_because_no_module") names.add(callOf(module));
    }
  }
  return names;
}

export function enclosing({ module }: InstanceAddress): ModuleAddress[] {
  const modules: ModuleAddress[] = [];
  for (let inner = module; inner.steps.length > 0; inner = parentModule(inner)) modules.unshift(inner);
  return modules;
}

/** The address of the call that gives a module instance. */
export function callOf(module: ModuleAddress): string {
  return childModule(parentModule(module), module.steps.at(-1)?.name ?? "", undefined).text;
}
