import { type InstanceAddress, parseConfigAddress } from "@planwalk/addrs/internal";
import { endsOf, type Key, memoised, type Origin } from "@planwalk/eval/internal";
import type { Reference } from "@planwalk/hcl";
import { prepareBody } from "@planwalk/schema";
import { isMapping, nullValue } from "@planwalk/values/internal";
import { type Onward, originsAt } from "./origins.ts";
import { formatKeys, type Keys, partAt, unknownsIn } from "./parts.ts";
import { instanceRead, type PlainReference, plainReferenceAt } from "./plain-references.ts";
import type { Declared } from "./replay.ts";
import type { Subject } from "./subject.ts";

/** A part of a planned value that is not known, with the attributes that it waits for. */
export interface Awaiting {
  readonly path: Keys;
  readonly sources: readonly string[];
}

/** By the address of each change whose arguments wait for another instance. What its own provider computes is left out. */
export async function sourcesOfUnknowns(
  subject: Subject,
  subjectOf: Onward["subjectOf"],
): Promise<Map<string, Awaiting[]>> {
  const found = new Map<string, Awaiting[]>();
  const readsSomething = memoised((block: string) => refersToSomething(subject, block));
  const shared = new Map<string, readonly string[]>();
  let current: { readonly address: InstanceAddress; readonly declared: Declared | undefined } | undefined;
  async function traced(address: InstanceAddress, { varies }: Argument, path: Keys): Promise<readonly string[]> {
    const key = (varies ? address.text : address.resourceText) + formatKeys(path);
    const known = shared.get(key);
    if (known) return known;
    if (current?.address !== address) current = { address, declared: await subject.now.declared(address) };
    const origins = current.declared ? await originsAt(subject, current.declared, path) : [];
    const sources = [...new Set(await unknownEnds(subject, subjectOf, origins))];
    if (!varies) shared.set(key, sources);
    return sources;
  }
  for (const { address, after, deposedKey } of subject.plan.changes) {
    if (after.isWhollyKnown || deposedKey !== undefined || !isMapping(after)) continue;
    const awaiting: Awaiting[] = [];
    for (const argument of readsSomething(address.configText)) {
      for (const path of unknownsIn(after.entries.get(argument.name) ?? nullValue(), [argument.name])) {
        const plain = argument.plainReferenceAt(path);
        const sources =
          (plain && ifUnknown(subject, instanceRead(address, plain), plain.path)) ??
          (await traced(address, argument, path));
        if (sources.length > 0) awaiting.push({ path, sources });
      }
    }
    if (awaiting.length > 0) found.set(address.text, awaiting);
  }
  return found;
}

interface Argument {
  readonly name: string;
  /** Whether it may read something else in each instance of its block. */
  readonly varies: boolean;
  plainReferenceAt(path: Keys): PlainReference | undefined;
}

const namesInstance = ({ root }: Reference) => root === "count" || root === "each";

/** The arguments and blocks that could be unknown by their configuration. Most plans then need no replay at all. */
function refersToSomething({ config, plan }: Subject, configText: string): Argument[] {
  const parsed = parseConfigAddress(configText);
  if (!parsed.ok) return [];
  const { resource } = parsed.value;
  const module = config.modules.find(({ path }) => path.text === parsed.value.module.text)?.module;
  const declared = module?.resources.get(resource.text);
  const schema = declared && plan.schemas(declared.providerSource, resource)?.block;
  if (!module || !declared || !schema) return [];
  const body = prepareBody(declared.body, schema);
  const plain = memoised((path: string) => plainReferenceAt(module, body, JSON.parse(path)));
  return [...schema.attributes.keys(), ...schema.blocks.keys()].flatMap((name): Argument | [] => {
    const references = body.referencesAt(name);
    if (references.length === 0) return [];
    return { name, varies: references.some(namesInstance), plainReferenceAt: (path) => plain(JSON.stringify(path)) };
  });
}

function ifUnknown(subject: Subject, instance: InstanceAddress, wanted: readonly Key[]): [string] | undefined {
  const { value, path } = partAt(subject.planned(instance), wanted);
  return value?.isWhollyKnown === false ? [subject.prefix + instance.text + formatKeys(path)] : undefined;
}

async function unknownEnds(
  subject: Subject | undefined,
  subjectOf: Onward["subjectOf"],
  origins: readonly Origin[],
): Promise<string[]> {
  const sources: string[] = [];
  for (const origin of endsOf(origins)) {
    if (origin.kind === "variable" && subject?.input)
      sources.push(...(await unknownEnds(undefined, subjectOf, await subject.input(origin.name, origin.want))));
    if (origin.kind === "output") {
      const component = subjectOf(origin.component);
      const from = await component?.outputOrigins(origin.name, origin.want);
      sources.push(...(await unknownEnds(component, subjectOf, from ?? [])));
    }
    if (origin.kind === "attribute" && subject)
      sources.push(...(ifUnknown(subject, origin.instance, origin.path) ?? []));
  }
  return sources;
}
