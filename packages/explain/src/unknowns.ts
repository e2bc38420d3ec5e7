import { type InstanceAddress, parseConfigAddress } from "@planwalk/addrs/internal";
import { endsOf, memoised, type Origin } from "@planwalk/eval/internal";
import type { Reference } from "@planwalk/hcl";
import { prepareBody } from "@planwalk/schema";
import { isMapping, nullValue } from "@planwalk/values/internal";
import { type Onward, originsAt } from "./origins.ts";
import { formatKeys, type Keys, partAt, unknownsIn } from "./parts.ts";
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
  async function sourcesAt(address: InstanceAddress, path: Keys): Promise<readonly string[]> {
    const declared = await subject.now.declared(address);
    return declared
      ? [...new Set(await unknownEnds(subject, subjectOf, await originsAt(subject, declared, path)))]
      : [];
  }
  for (const { address, after, deposedKey } of subject.plan.changes) {
    if (after.isWhollyKnown || deposedKey !== undefined || !isMapping(after)) continue;
    const awaiting: Awaiting[] = [];
    for (const { name, varies } of readsSomething(address.configText)) {
      for (const path of unknownsIn(after.entries.get(name) ?? nullValue(), [name])) {
        const key = varies ? undefined : address.resourceText + formatKeys(path);
        const sources = (key && shared.get(key)) || (await sourcesAt(address, path));
        if (key) shared.set(key, sources);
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
}

const namesInstance = ({ root }: Reference) => root === "count" || root === "each";

/** The arguments and blocks that could be unknown by their configuration. Most plans then need no replay at all. */
function refersToSomething({ config, plan }: Subject, configText: string): Argument[] {
  const parsed = parseConfigAddress(configText);
  if (!parsed.ok) return [];
  const { module, resource } = parsed.value;
  const declared = config.modules.find(({ path }) => path.text === module.text)?.module.resources.get(resource.text);
  const schema = declared && plan.schemas(declared.providerSource, resource)?.block;
  if (!declared || !schema) return [];
  const body = prepareBody(declared.body, schema);
  return [...schema.attributes.keys(), ...schema.blocks.keys()].flatMap((name) => {
    const references = body.referencesAt(name);
    return references.length > 0 ? { name, varies: references.some(namesInstance) } : [];
  });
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
    const component = origin.kind === "output" ? subjectOf(origin.component) : undefined;
    const output = origin.kind === "output" ? component?.config.root.module.outputs.get(origin.name) : undefined;
    if (origin.kind === "output" && component && output) {
      const { tracer, now } = component;
      await tracer.prepare(now.root.site, output.expression);
      sources.push(
        ...(await unknownEnds(component, subjectOf, tracer.trace(now.root.site, output.expression, origin.want))),
      );
    }
    if (origin.kind !== "attribute" || !subject) continue;
    const { value, path } = partAt(subject.planned(origin.instance), origin.path);
    if (value?.isWhollyKnown === false) sources.push(subject.prefix + origin.instance.text + formatKeys(path));
  }
  return sources;
}
