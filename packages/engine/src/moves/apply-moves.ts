import { ANY_KEY, type InstanceAddress, type ProviderAddress } from "@planwalk/addrs";
import { type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import type { State, StoredInstance } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import type { Program } from "../program/program.ts";
import { impliedStatements } from "./implied.ts";
import { inOrderOfEffect } from "./order.ts";
import { blockOfEndpoint, declaredStatement, describeEndpoint, destinationOf, type Statement } from "./statement.ts";

export interface Move {
  readonly from: InstanceAddress;
  readonly to: InstanceAddress;
  /** The provider that the object was stored with. */
  readonly provider: ProviderAddress;
}

export interface Moves {
  readonly declared: readonly Statement[];
  /** By the text of the final address. */
  readonly made: ReadonlyMap<string, Move>;
}

/** Moves the objects in `state`. One whose destination is taken stays where it is, with a warning. */
export function applyMoves(program: Program, state: State): Outcome<Moves> {
  const declared = [...program.modules.values()].flatMap((module) =>
    module.node.module.moved.map((moved) => declaredStatement(module, moved)),
  );
  const ordered = inOrderOfEffect([...declared, ...impliedStatements(program, state, declared)]);
  if (!ordered.ok) return ordered;

  const made = new Map<string, Move>();
  const blocked: string[] = [];
  const index = new InstancesByBlock(ordered.value.length > 0 ? state.instances() : []);
  for (const statement of ordered.value) {
    const selected = [...index.candidates(statement)].flatMap((instance) => {
      const to = destinationOf(statement, instance.address);
      return to && to.text !== instance.address.text ? [{ instance, to }] : [];
    });
    const isTaken = takenTest(statement, state);
    const taken = new Set(selected.filter(({ to }) => isTaken(to)));
    for (const move of selected) {
      const { instance, to } = move;
      if (taken.has(move)) {
        blocked.push(`${instance.address.text} to ${to.text}`);
        continue;
      }
      const origin = made.get(instance.address.text) ?? { from: instance.address, provider: instance.provider };
      made.delete(instance.address.text);
      made.set(to.text, { ...origin, to });
      state.removeInstance(instance.address);
      state.setInstance({ ...instance, address: to });
      index.replace(instance, { ...instance, address: to });
    }
  }
  return ok({ declared, made }, blocked.length > 0 ? [blockedWarning(blocked)] : []);
}

/** A module or a whole resource moves only to where there is nothing at all. */
function takenTest({ to: { resource } }: Statement, state: State): (to: InstanceAddress) => boolean {
  if (resource?.key === ANY_KEY) return (to) => !state.instancesOf(to.resourceText)[Symbol.iterator]().next().done;
  if (resource) return (to) => state.instance(to) !== undefined;
  const occupied = new Set(Array.from(state.instances(), ({ address }) => address.module.text));
  return (to) => occupied.has(to.module.text);
}

function blockedWarning(moves: readonly string[]) {
  const detail = `The state already has objects at these destinations, so the sources stay where they are and may be destroyed:`;
  return warning("Some objects could not be moved", `${detail}\n  ${moves.join("\n  ")}`);
}

class InstancesByBlock {
  readonly #byBlock = new Map<string, Set<StoredInstance>>();
  readonly #byAddress = new Map<string, StoredInstance>();

  constructor(instances: Iterable<StoredInstance>) {
    for (const [block, members] of groupedBy(instances, ({ address }) => address.configText)) {
      this.#byBlock.set(block, new Set(members));
      for (const member of members) this.#byAddress.set(member.address.text, member);
    }
  }

  candidates({ from }: Statement): Iterable<StoredInstance> {
    if (!from.resource) return this.#byAddress.values();
    const isExact = from.resource.key !== ANY_KEY && from.steps.every(({ key }) => key !== ANY_KEY);
    if (!isExact) return this.#byBlock.get(blockOfEndpoint(from)) ?? [];
    const instance = this.#byAddress.get(describeEndpoint(from));
    return instance ? [instance] : [];
  }

  replace(old: StoredInstance, moved: StoredInstance): void {
    this.#byBlock.get(old.address.configText)?.delete(old);
    this.#byAddress.delete(old.address.text);
    this.#byBlock.set(
      moved.address.configText,
      (this.#byBlock.get(moved.address.configText) ?? new Set<StoredInstance>()).add(moved),
    );
    this.#byAddress.set(moved.address.text, moved);
  }
}
