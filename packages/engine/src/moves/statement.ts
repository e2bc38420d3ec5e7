import {
  type AddressStep,
  ANY_KEY,
  childModule,
  type InstanceAddress,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  type ResourceName,
  ROOT_MODULE,
  type Target,
} from "@planwalk/addrs/internal";
import type { Moved } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics";
import type { StaticModule } from "@planwalk/eval/internal";

/** One end of a move, as an absolute pattern: `ANY_KEY` matches every key, and carries it over to the other end. */
export interface Endpoint {
  readonly steps: readonly AddressStep[];
  /** Absent when a whole module moves. */
  readonly resource?: { readonly name: ResourceName; readonly key: InstanceKey };
}

export interface Statement {
  readonly from: Endpoint;
  readonly to: Endpoint;
  /** How many leading steps are those of the declaring module. */
  readonly depth: number;
  /** Absent for a move that adding or removing `count` implies. */
  readonly declared?: { readonly module: StaticModule; readonly range: Range };
}

export function declaredStatement(module: StaticModule, { from, to, range }: Moved): Statement {
  const prefix = module.node.path.names.map((name): AddressStep => ({ name, key: ANY_KEY }));
  // A key on either end makes it the move of one instance.
  const isWhole = lastKey(from) === undefined && lastKey(to) === undefined;
  const endpoint = (target: Target): Endpoint => {
    const key = isWhole ? ANY_KEY : lastKey(target);
    const steps = [...prefix, ...target.module.steps];
    if (target.kind === "resource") return { steps, resource: { name: target.resource, key } };
    return { steps: steps.map((step, index) => (index === steps.length - 1 ? { name: step.name, key } : step)) };
  };
  return { from: endpoint(from), to: endpoint(to), depth: prefix.length, declared: { module, range } };
}

function lastKey(target: Target): InstanceKey {
  return target.kind === "resource" ? target.key : target.module.steps.at(-1)?.key;
}

export function endpointOf({ module, resource, key }: InstanceAddress): Endpoint {
  return { steps: module.steps, resource: { name: resource, key } };
}

const keysMeet = (a: InstanceKey, b: InstanceKey) => a === b || a === ANY_KEY || b === ANY_KEY;

function startsWith(steps: readonly AddressStep[], prefix: readonly AddressStep[]): boolean {
  return prefix.every(({ name, key }, index) => steps[index]?.name === name && keysMeet(key, steps[index]?.key));
}

/** Whether both could name the same object. */
export function overlap(a: Endpoint, b: Endpoint): boolean {
  if (a.steps.length !== b.steps.length || !startsWith(a.steps, b.steps)) return false;
  if (!a.resource || !b.resource) return a.resource === b.resource;
  return a.resource.name.text === b.resource.name.text && keysMeet(a.resource.key, b.resource.key);
}

export function isInside(inner: Endpoint, outer: Endpoint): boolean {
  return (
    !outer.resource &&
    (inner.resource !== undefined || inner.steps.length > outer.steps.length) &&
    startsWith(inner.steps, outer.steps)
  );
}

/** Where the statement takes an instance, if it selects it. */
export function destinationOf({ from, to, depth }: Statement, address: InstanceAddress): InstanceAddress | undefined {
  const actual = endpointOf(address);
  if (!overlap(actual, from) && !isInside(actual, from)) return undefined;
  const { steps } = address.module;
  const carried = steps[from.steps.length - 1]?.key;
  const middle = to.steps
    .slice(depth)
    .map(({ name, key }): AddressStep => ({ name, key: key === ANY_KEY ? carried : key }));
  const module = moduleOf([...steps.slice(0, depth), ...middle, ...steps.slice(from.steps.length)]);
  if (!to.resource) return instanceAddress(module, address.resource, address.key);
  return instanceAddress(module, to.resource.name, to.resource.key === ANY_KEY ? address.key : to.resource.key);
}

export function moduleOf(steps: readonly AddressStep[]): ModuleAddress {
  return steps.reduce((parent, { name, key }) => childModule(parent, name, key), ROOT_MODULE);
}

/** With `[*]` for every key that it leaves open. */
export function describeEndpoint({ steps, resource }: Endpoint): string {
  return resource ? instanceAddress(moduleOf(steps), resource.name, resource.key).text : moduleOf(steps).text;
}

/** The block that it names, without keys. */
export function blockOfEndpoint({ steps, resource }: Endpoint): string {
  return resource ? instanceAddress(moduleOf(steps), resource.name, undefined).configText : moduleOf(steps).path.text;
}
