import {
  type ConfigAddress,
  childModule,
  type InstanceAddress,
  instanceAddress,
  type ModuleAddress,
  parseConfigAddress,
  type Target,
  targetTouchesConfig,
} from "@planwalk/addrs/internal";
import { error, type Failure, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { State, StoredInstance } from "../state.ts";
import { inAddressOrder } from "./select.ts";

type ResourceTarget = Extract<Target, { kind: "resource" }>;

export interface Move {
  readonly instance: StoredInstance;
  readonly to: InstanceAddress;
}

/** Changes both states, which may be the same one, or neither. */
export function moveInstances(source: State, destination: State, from: Target, to: Target): Outcome<readonly Move[]> {
  const moves =
    from.kind === "module" ? moduleMoves(source, destination, from, to) : resourceMoves(source, destination, from, to);
  if (!moves.ok) return moves;
  if (moves.value.length === 0) return refusal(from, to, "the state has nothing at the first address");
  for (const { instance } of moves.value) source.removeInstance(instance.address);
  for (const { instance, to } of moves.value) destination.setInstance({ ...instance, address: to });
  dropDependenciesOn(destination, from);
  return moves;
}

function refusal(from: Target, to: Target, reason: string): Failure {
  return failed([error("Cannot move", `${from.text} cannot be moved to ${to.text}: ${reason}.`)]);
}

function isInside(module: ModuleAddress, outer: ModuleAddress): boolean {
  return outer.steps.every(({ name, key }, i) => module.steps[i]?.name === name && module.steps[i]?.key === key);
}

function moduleMoves(source: State, destination: State, from: Target, to: Target): Outcome<readonly Move[]> {
  if (to.kind !== "module") return refusal(from, to, "a module can move only to another module");
  const moves = inAddressOrder(source.instances())
    .filter(({ address }) => isInside(address.module, from.module))
    .map((instance) => {
      const { module, resource, key } = instance.address;
      const inner = module.steps.slice(from.module.steps.length);
      const moved = inner.reduce((parent, step) => childModule(parent, step.name, step.key), to.module);
      return { instance, to: instanceAddress(moved, resource, key) };
    });
  const taken = new Set([...destination.instances()].map(({ address }) => address.module.text));
  const clash = [to.module, ...moves.map((move) => move.to.module)].find((module) => taken.has(module.text));
  return clash && moves.length > 0 ? refusal(from, to, `the state already has ${clash.text}`) : ok(moves);
}

function resourceMoves(source: State, destination: State, from: ResourceTarget, to: Target): Outcome<readonly Move[]> {
  if (to.kind !== "resource") return refusal(from, to, "a resource can move only to another resource");
  if (from.resource.mode !== to.resource.mode || from.resource.type !== to.resource.type) {
    return refusal(from, to, "a move cannot change the type or the mode of a resource");
  }
  const fromAddress = instanceAddress(from.module, from.resource, from.key);
  const toAddress = instanceAddress(to.module, to.resource, to.key);
  const siblings = inAddressOrder(source.instancesOf(fromAddress.resourceText));
  const [neighbour] = destination.instancesOf(toAddress.resourceText);

  // Without a key, the address of a repeated resource means all of its instances, unless one of them has no key.
  if (from.key === undefined && siblings.length > 0 && !source.instance(fromAddress)) {
    if (to.key !== undefined) return refusal(from, to, "a whole resource cannot become one instance");
    if (neighbour) return refusal(from, to, "the state already has that resource");
    return ok(
      siblings.map((instance) => ({ instance, to: instanceAddress(to.module, to.resource, instance.address.key) })),
    );
  }
  const instance = source.instance(fromAddress);
  if (!instance) return ok([]);
  if (destination.instance(toAddress)) return refusal(from, to, "the state already has that instance");
  // The file has one provider for each resource, so an instance that joins one takes its provider.
  return ok([{ instance: { ...instance, provider: neighbour?.provider ?? instance.provider }, to: toAddress }]);
}

/** As in Terraform, an object that named the old address forgets all its dependencies. The next apply records them. */
function dropDependenciesOn(state: State, moved: Target): void {
  const isMoved = (dependency: Outcome<ConfigAddress>) => dependency.ok && targetTouchesConfig(moved, dependency.value);
  const verdicts = new Map<string, boolean>();
  const namesMoved = (text: string) => {
    if (!verdicts.has(text)) verdicts.set(text, isMoved(parseConfigAddress(text)));
    return verdicts.get(text);
  };
  for (const instance of [...state.instances()]) {
    const { current } = instance;
    if (current?.dependencies.some(namesMoved))
      state.setInstance({ ...instance, current: { ...current, dependencies: [] } });
  }
}
