import { ANY_KEY, type InstanceKey } from "@planwalk/addrs";
import type { Wait } from "@planwalk/deferring";
import { FAILED, formatPlace, type OrFailed, ok } from "@planwalk/diagnostics/internal";
import { expand, Instances, unknownsBehind } from "@planwalk/eval/internal";
import { objectValue, unknownValue, type Value } from "@planwalk/values/internal";
import type { Call } from "../config/model.ts";
import { dependenciesAt, repetitionSources } from "./dependencies.ts";
import { waitOn } from "./waits.ts";
import type { Members, Position } from "./walk.ts";

/** The instances of a block. `address` is its own without a key, by which the state and the plan know it. */
export async function membersOf<Member>(
  outer: Position,
  call: Call,
  address: string,
  memberAt: (position: Position, key: InstanceKey) => Member,
): Promise<OrFailed<Members<Member>>> {
  const { phase, stored } = outer.stack.walk;
  const { forEach } = call;
  const expanded = await expand(outer.site, call, { address, accept: ({ wait }) => ok(wait) });
  if (!expanded) return FAILED;
  const inner = { ...outer, after: repetitionSources(call) };
  const members = (keys: readonly InstanceKey[], isKnown: boolean, position: Position, wait = expanded.wait) => {
    const byKey = new Map<InstanceKey, Member>(
      keys.map((key) => [key, memberAt({ ...position, site: { ...expanded.siteOf(key), wait } }, key)]),
    );
    return { byKey, isKnown, wait };
  };
  if (!forEach) return members([undefined], true, inner);
  // One placeholder finds the mistakes that hold for every instance, even if there is none.
  if (phase.purpose === "validate") return members([ANY_KEY], false, inner);
  if (expanded.expansion.kind !== "unknown" && !phase.wasUnexpanded?.(address))
    return members(expanded.keys, true, inner);

  const defers = outer.fate === "keep";
  const unknowns = unknownsBehind(outer.site, forEach).map(({ text }) => text);
  phase.unexpanded?.(
    { address, place: formatPlace(forEach.range), unknowns, defers },
    await dependenciesAt(outer, [forEach]),
  );
  const keys = stored.keysOf(address);
  const wait = defers ? await waitForUnknown(inner, expanded.wait, address) : undefined;
  return members(keys.length > 0 ? keys : [ANY_KEY], false, { ...inner, isTentative: true }, wait);
}

/** For what must wait until an unknown value is known: it waits for the component that the value comes from. */
export async function waitForUnknown(position: Position, upstream: Wait | undefined, subject: string): Promise<Wait> {
  const [origin = subject] = await dependenciesAt(position);
  return upstream ?? waitOn(origin);
}

/** The value of a block, from those of its members. A reference to one of them waits for them all. */
export function valueOfBlock(
  { byKey, isKnown }: Members<unknown>,
  values: readonly Value[],
  wait: Wait | undefined,
): Instances {
  const entries = Array.from(byKey.keys(), (key, index) => [String(key), values[index] ?? unknownValue()] as const);
  const value = !isKnown ? unknownValue() : byKey.has(undefined) ? (values[0] ?? unknownValue()) : objectValue(entries);
  return Instances.of({ value, wait });
}
