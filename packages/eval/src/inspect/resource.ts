import { ANY_KEY, type InstanceAddress, type InstanceKey, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import { type PreparedBody, withSchemaMarks } from "@planwalk/schema/internal";
import { unknownValue, type Value, withMarks } from "@planwalk/values";
import { type Evaluated, Instances } from "../cells/instances.ts";
import { checkConditions } from "../declarations/conditions.ts";
import { evaluateBody } from "../expressions/evaluate.ts";
import type { ModuleInstance } from "../module/walk.ts";
import type { Site } from "../scope/scope.ts";
import type { Tracer } from "../trace/tracer.ts";
import { expectedObject } from "./expected-object.ts";
import { rangeAlong, type Steps } from "./locate.ts";
import type { InspectedProvider } from "./providers.ts";
import { instancesBehind } from "./references.ts";

/** One instance that an inspection found, with its arguments and where they are written. */
export interface InspectedInstance {
  readonly address: InstanceAddress;
  /** The block's arguments and nested blocks, with their marks. */
  readonly config: Value;
  /** The block's header. */
  readonly range: Range;
  rangeOf(steps: Steps): Range;
  readonly declaration: Resource;
  readonly provider: InspectedProvider;
  /** The instances that a part of `config` is made from. */
  references(steps: Steps): readonly InstanceAddress[];
}

/** A provider's configuration may read any resource, so it is looked for only when all have been evaluated. */
export type FoundInstance = Omit<InspectedInstance, "provider">;

interface Inspector {
  readonly data: DataSupply;
  readonly tracer: Tracer;
  /** Asked before each instance. */
  mayGoOn(): Promise<boolean>;
  list(module: ModuleInstance, instance: FoundInstance): void;
}

/** Gives an object with some of the attributes of a data source, or nothing. It may throw to refuse. */
export type DataSupply = (address: InstanceAddress, config: Value) => Value | undefined;

/** Tells `list` of each instance of a block, and gives what references to them are worth. */
export async function inspectResource(
  module: ModuleInstance,
  resource: Resource,
  body: PreparedBody,
  { data, tracer, mayGoOn, list }: Inspector,
): Promise<OrFailed<Instances>> {
  const expanded = await module.expandResource(resource);
  if (!expanded) return FAILED;
  const { name, range, preconditions } = resource;
  const block = module.static.schemaOf(resource)?.block;
  const marks = name.mode === "ephemeral" ? (["ephemeral"] as const) : [];

  const rangeOf = (steps: Steps) => rangeAlong(body, range, steps);

  const values = new Map<InstanceKey, Evaluated>();
  for (const key of expanded.keys) {
    if (!(await mayGoOn())) return FAILED;
    const address = instanceAddress(module.address, name, key);
    const site = expanded.siteOf(key, address.text);
    const subject = { kind: "resource", name: name.text, address: address.text } as const;
    if (key !== ANY_KEY) await checkConditions(site, preconditions, subject, "error");
    const written = ((await evaluateBody(site, body)) || { value: unknownValue() }).value;
    const config = block ? withSchemaMarks(written, block) : written;
    const references = (steps: Steps) => instancesBehind(tracer, site, body, steps);
    if (!site.isMoot) list(module, { address, config, range, rangeOf, declaration: resource, references });

    const supplied = name.mode === "data" && !site.isMoot ? supply(site, data, address, config, range) : undefined;
    const { value, problems } = expectedObject(config, block, supplied);
    const misfits = problems.map((problem) => error("Supplied data does not fit", problem, range));
    site.reporter.report(misfits);
    values.set(key, { value: withMarks(value, marks) });
  }

  const unknown = { value: withMarks(unknownValue(), marks) };
  const placeholder = values.get(ANY_KEY);
  if (placeholder) return Instances.of(expanded.expansion.kind === "single" ? placeholder : unknown);
  return new Instances(expanded.expansion, (key) => values.get(key) ?? unknown);
}

function supply(site: Site, data: DataSupply, address: InstanceAddress, config: Value, range: Range) {
  try {
    return data(address, config);
  } catch (thrown) {
    if (!(thrown instanceof Error)) throw thrown;
    site.reporter.report([error("Cannot use the supplied data", thrown.message, range)]);
    return undefined;
  }
}
