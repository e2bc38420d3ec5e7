import { formatKey, type InstanceAddress } from "@planwalk/addrs/internal";
import { endsOf, SHAPE, type Site, WHOLE } from "@planwalk/eval/internal";
import { type Reference, staticPath } from "@planwalk/hcl";
import { originsAt } from "./origins.ts";
import { keysOfPath } from "./parts.ts";
import type { Subject } from "./subject.ts";

/** The instances that one reads or names in a `depends_on`: its own, or that of a module around it. */
export async function instancesUsedBy(subject: Subject, address: InstanceAddress): Promise<InstanceAddress[]> {
  const declared = await subject.now.declared(address);
  if (!declared) return [];
  const { tracer } = subject;
  const { module, block, site } = declared;
  const { count, forEach, enabled, dependsOn, replaceTriggeredBy } = block.resource;
  const origins = await originsAt(subject, declared, []);
  const trace = async (at: Site, references: readonly Reference[]) => {
    await tracer.prepare(at, references);
    for (const reference of references) origins.push(...tracer.trace(at, reference, WHOLE, references));
  };
  await trace(site, dependsOn);
  await trace(site, replaceTriggeredBy);
  const expansion = count ?? forEach ?? enabled;
  if (expansion) origins.push(...tracer.trace(module.site, expansion, count ? WHOLE : SHAPE));

  const callers = (await subject.now.modulesTo(address.module)).flatMap((inner) =>
    inner.caller && inner.static.node.call ? [{ at: inner.caller, named: inner.static.node.call.dependsOn }] : [],
  );
  for (const { at, named } of callers) await trace(at, named);
  const inModules = [{ at: site, named: dependsOn }, ...callers].flatMap(({ at, named }) =>
    insideModules(subject, at, named),
  );
  const read = endsOf(origins).flatMap((origin) => (origin.kind === "attribute" ? origin.instance : []));
  return [...new Map([...read, ...inModules].map((one) => [one.text, one])).values()].filter(
    ({ text }) => text !== address.text,
  );
}

/** A `depends_on` that names a module is for all that it holds. */
function insideModules({ changes }: Subject, { scope }: Site, references: readonly Reference[]): InstanceAddress[] {
  return references.flatMap(({ root, steps }) => {
    const [name, key] = keysOfPath(staticPath(steps) ?? []);
    if (root !== "module") return [];
    const call = [scope.address.text, `module.${name}`].filter(Boolean).join(".");
    const starts =
      key !== undefined && steps[1]?.kind === "index" ? [`${call}${formatKey(key)}.`] : [`${call}.`, `${call}[`];
    return Array.from(changes.values(), ({ address }) => address).filter(({ text }) =>
      starts.some((start) => text.startsWith(start)),
    );
  });
}
