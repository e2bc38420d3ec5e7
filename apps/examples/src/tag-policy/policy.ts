import { type InspectOptions, inspect, isKnown, type Plain, Sensitive } from "@planwalk/workspace";
import { errorsIn, finding } from "../findings.ts";

/** What lies at a path, or the unknown that is in the way. */
function partAt(value: Plain | undefined, ...path: readonly string[]): Plain | undefined {
  const open = value instanceof Sensitive ? value.reveal() : value;
  const [name, ...rest] = path;
  return name === undefined || !isKnown(open) ? open : partAt(open?.[name], ...rest);
}

/**
 * One line for each AWS resource that gets no `Owner` tag, from itself or from its provider's `default_tags`, and for
 * each that cannot be judged. Given a `schema`, it leaves out the types that take no tags.
 */
export async function ownerlessResources(dir: string, options: InspectOptions = {}): Promise<string[]> {
  const { instances, deferred, diagnostics } = await inspect(dir, options);
  const findings: string[] = [];

  // What holds for a placeholder holds for each of its instances, however many there turn out to be.
  for (const instance of [...instances, ...deferred]) {
    const { mode, type, config, address, provider } = instance;
    if (mode !== "managed" || !type.startsWith("aws_")) continue;
    if (options.schema && isKnown(config) && !("tags" in config)) continue;
    const own = partAt(config, "tags", "Owner");
    const byDefault = partAt(provider.config, "default_tags", "0", "tags", "Owner");
    // The resource's own tag wins, even an empty one. While it is unknown, a default one is taken to hold.
    const owner = isKnown(own) ? (own ?? byDefault) : byDefault || own;
    const place = instance.rangeOf("tags");
    if (!isKnown(owner)) findings.push(finding(place, `the Owner tag of ${address} is not known yet`));
    else if (!owner) findings.push(finding(place, `${address} has no Owner tag`));
  }
  return [...findings, ...errorsIn(diagnostics)];
}
