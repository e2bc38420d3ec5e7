import { type InspectOptions, inspect, placeOf, UNKNOWN } from "@planwalk/workspace";

/** One line for each resource that has no `Owner` tag, and for each thing that could not be judged. */
export async function ownerlessResources(dir: string, options?: InspectOptions): Promise<string[]> {
  const { instances, deferred, diagnostics } = await inspect(dir, options);
  const findings: string[] = [];

  // What holds for a placeholder holds for each of its instances, however many there turn out to be.
  for (const instance of [...instances, ...deferred]) {
    if (instance.mode !== "managed") continue;
    const { tags } = instance.config;
    const { file, line } = instance.rangeOf("tags");
    if (tags === UNKNOWN) findings.push(`${file}:${line}: the tags of ${instance.address} are not known yet`);
    else if (!tags?.Owner) findings.push(`${file}:${line}: ${instance.address} has no Owner tag`);
  }
  for (const { severity, summary, range } of diagnostics) {
    const place = range && placeOf(range);
    if (severity === "error") findings.push(place ? `${place.file}:${place.line}: ${summary}` : summary);
  }
  return findings;
}
