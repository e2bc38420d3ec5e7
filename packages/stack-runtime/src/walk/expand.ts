import { ANY_KEY } from "@planwalk/addrs";
import { formatPlace } from "@planwalk/diagnostics";
import type { Expression, Reference } from "@planwalk/hcl";
import { forEachExpansion } from "@planwalk/instances";
import { objectValue, stringType, stringValue, unknownValue, type Value } from "@planwalk/values";
import type { Call } from "../config/model.ts";
import { nameIn } from "../config/references.ts";
import { allOf, joinUpstream, type Upstream } from "./evaluated.ts";
import { evaluateAt, lookUp, type Site } from "./expressions.ts";

export interface Member {
  readonly key: string | undefined | typeof ANY_KEY;
  readonly site: Site;
}

interface Expanded {
  readonly members: readonly Member[];
  /** If not, the members are the instances in the state, or else one placeholder. */
  readonly isKnown: boolean;
  readonly upstream: Upstream;
}

export function memberAt(site: Site, key: string | typeof ANY_KEY, value: Value = unknownValue()): Member {
  const each = key === ANY_KEY ? unknownValue(stringType, { notNull: true }) : stringValue(key);
  return {
    key,
    site: {
      ...site,
      bound: new Map([
        ["each.key", each],
        ["each.value", value],
      ]),
    },
  };
}

/** `entries` is absent if the keys are unknown. */
export async function evaluateForEach(site: Site, expression: Expression) {
  const evaluated = await evaluateAt(site, expression);
  const expansion = evaluated && site.stack.walk.run.take(forEachExpansion(evaluated.value, expression.range));
  return expansion && { ...evaluated, entries: expansion.kind === "for_each" ? expansion.entries : undefined };
}

/** The instances of a block. `address` is its own without a key, by which the state and the plan know it. */
export async function expand(
  outer: Site,
  { forEach, dependsOn }: Call,
  address: string,
): Promise<Expanded | undefined> {
  const { phase, stored } = outer.stack.walk;
  const [after, repeated] = await Promise.all([
    allOf(dependsOn.map((reference) => awaitWhole(outer, reference))),
    forEach && evaluateForEach(outer, forEach),
  ]);
  if (!after || (forEach && !repeated)) return undefined;
  const upstream = joinUpstream([repeated?.upstream ?? outer.upstream, ...after]);
  const site = { ...outer, upstream };
  if (!forEach || !repeated) return { members: [{ key: undefined, site }], isKnown: true, upstream };
  // One placeholder finds the mistakes that hold for every instance, even if there is none.
  if (phase.purpose === "validate") return { members: [memberAt(site, ANY_KEY)], isKnown: false, upstream };
  if (repeated.entries && !phase.wasUnexpanded?.(address)) {
    const members = Array.from(repeated.entries, ([key, value]) => memberAt(site, key, value));
    return { members, isKnown: true, upstream };
  }

  const defers = site.fate === "keep";
  phase.unexpanded?.({ address, place: formatPlace(forEach.range), unknowns: repeated.unknowns(), defers });
  const tentative = { ...site, isTentative: true, upstream: defers ? held(upstream, address) : upstream };
  const keys = stored.keysOf(address);
  const members = keys.length > 0 ? keys.map((key) => memberAt(tentative, key)) : [memberAt(tentative, ANY_KEY)];
  return { members, isKnown: false, upstream: tentative.upstream };
}

/** For what must wait until an unknown value is known. */
export function held({ needs, heldBy }: Upstream, subject: string): Upstream {
  const [origin = subject] = needs;
  return { needs, heldBy: heldBy ?? origin };
}

/** The value of a block, from those of its members. */
export function valueOfBlock({ members, isKnown }: Expanded, values: readonly Value[]): Value {
  if (!isKnown) return unknownValue();
  const [single] = values;
  if (single && members[0]?.key === undefined) return single;
  return objectValue(members.map(({ key }, index) => [String(key), values[index] ?? unknownValue()]));
}

/** To depend on an embedded stack is to depend on every component in it, not only on those behind its outputs. */
async function awaitWhole(site: Site, reference: Reference): Promise<Upstream | undefined> {
  const cell = site.stack.named.get(nameIn(reference).name);
  return cell?.whole ? cell.whole() : (await lookUp(site, reference))?.upstream;
}
