import { covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import { type Diagnostic, didYouMean, error, failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { Plan } from "@planwalk/plans";
import { type StackConfig, type StackPlan, traceStack } from "@planwalk/stack-runtime/internal";
import { listed, type Reason, type Why } from "./chain.ts";
import { Changes, instanceIn } from "./changes.ts";
import type { Keys } from "./parts.ts";
import type { Setting } from "./replay.ts";
import { Subject } from "./subject.ts";
import { type Awaiting, sourcesOfUnknowns } from "./unknowns.ts";
import { unmatched } from "./unmatched.ts";
import { instancesUsedBy } from "./uses.ts";

/** Answers questions about one plan, by evaluating its configuration again. It needs no provider and no state. */
export interface Explainer {
  /** Of an instance, or of one of its attributes. It fails if the plan has no such instance. */
  why(address: string): Promise<Outcome<Why>>;
  /** For many instances at once, each shared cause once. `starts` gives the first link of each address that the plan has. */
  whyEach(addresses: readonly string[]): Promise<Pick<Why, "links"> & { readonly starts: ReadonlyMap<string, number> }>;
  /** The instances that one uses, by their addresses. */
  uses(address: string): Promise<string[]>;
  /** What the text of the plan adds to its changes. */
  notes(): Promise<{
    readonly unknowns: ReadonlyMap<string, readonly Awaiting[]>;
    readonly remarks: readonly string[];
  }>;
}

/** For the plan of a root module, with the configuration that it was made from. */
export function explainPlan(config: Config, plan: Plan, setting: Setting): Explainer {
  return explainerOf(new Map([["", new Subject(config, plan, setting)]]));
}

/** For the plan of a stack. Addresses begin with their component's. */
export async function explainStackPlan(config: StackConfig, plan: StackPlan, setting: Setting): Promise<Explainer> {
  const traced = await traceStack(config, plan, setting);
  const subjects = plan.components.flatMap(({ address: { text: address }, plan: own }) => {
    const component = traced.get(address);
    return component
      ? [[address, new Subject(component.config, own, setting, { address, input: component.input })] as const]
      : [];
  });
  return explainerOf(new Map(subjects));
}

function explainerOf(subjects: ReadonlyMap<string, Subject>): Explainer {
  const subjectOf = (component: string) => subjects.get(component);
  const changes = new Changes(subjectOf);
  function find(text: string) {
    const starts = Array.from(text.matchAll(/^|\./g), ({ index }) => text.slice(0, index));
    const subject = starts.map(subjectOf).find(Boolean);
    const found = subject && instanceIn(subject, text.slice(subject.prefix.length));
    return subject && found && hasAttribute(subject, found) ? { subject, ...found } : undefined;
  }
  async function reasonFor(text: string): Promise<Reason | undefined> {
    const found = find(text) ?? placeholderFor(subjects, text);
    if (!found) return undefined;
    const { subject, address, path } = found;
    const unexpanded = () => subject.plan.deferred.find((one) => covers(one.change.address, address))?.change;
    const current = subject.changes.get(address.text) ?? unexpanded();
    const change = current ?? subject.plan.changes.find((one) => one.address.text === address.text);
    return change && path.length === 0 ? changes.change(subject, change) : changes.attribute(subject, address, path);
  }
  return {
    async why(text) {
      const first = await reasonFor(text);
      return first ? ok({ address: text, links: listed([first]).links }) : failed([noSuchInstance(subjects, text)]);
    },
    async whyEach(texts) {
      const firsts = new Map<string, Reason>();
      for (const text of texts) {
        const first = await reasonFor(text);
        if (first) firsts.set(text, first);
      }
      const { links, indexes } = listed([...firsts.values()]);
      return { links, starts: new Map(Array.from(firsts, ([text, first]) => [text, indexes.get(first) ?? 0])) };
    },
    async uses(text) {
      const found = find(text);
      return found
        ? (await instancesUsedBy(found.subject, found.address)).map((one) => found.subject.prefix + one.text)
        : [];
    },
    async notes() {
      const unknowns = new Map<string, readonly Awaiting[]>();
      for (const subject of subjects.values()) {
        for (const [address, awaiting] of await sourcesOfUnknowns(subject, subjectOf))
          unknowns.set(subject.prefix + address, awaiting);
      }
      return { unknowns, remarks: [...subjects.values()].flatMap(unmatched) };
    },
  };
}

function hasAttribute(subject: Subject, { address, path: [name] }: { address: InstanceAddress; path: Keys }): boolean {
  const objects = [subject.planned(address), subject.previous(address)].filter((one) => one?.kind === "object");
  return name === undefined || objects.length === 0 || objects.some(({ entries }) => entries.has(String(name)));
}

/** A block whose instances are unknown answers to its name without a key, too. */
function placeholderFor(subjects: ReadonlyMap<string, Subject>, text: string) {
  for (const subject of subjects.values()) {
    const deferred = subject.plan.deferred.find(
      ({ change: { address } }) =>
        isPartlyExpanded(address) &&
        [address.resourceText, address.configText].some(
          (name) => subject.prefix + name === text.replace(/\[[^[]*\]$/, ""),
        ),
    );
    if (deferred) return { subject, address: deferred.change.address, path: [] };
  }
  return undefined;
}

function noSuchInstance(subjects: ReadonlyMap<string, Subject>, text: string): Diagnostic {
  const known = [...subjects.values()].flatMap(({ prefix, changes }) =>
    Array.from(changes.keys(), (address) => prefix + address),
  );
  const keyed = known.find((address) => address.startsWith(`${text}[`));
  const hint = keyed ? ` Name one instance, such as ${keyed}.` : didYouMean(text, known);
  return error("Not in the plan", `The plan has no instance or attribute ${text}.${hint}`);
}
