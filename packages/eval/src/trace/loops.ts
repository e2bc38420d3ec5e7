import { ANY_KEY } from "@planwalk/addrs";
import { type For, withVariables } from "@planwalk/hcl/internal";
import { integerValue, isMapping, isSequence, stringValue, unknownValue, type Value } from "@planwalk/values/internal";
import { type Frame, holdsIn, isOneKey, keyIn, valueIn, wholly } from "./frame.ts";
import { below, isOnlyShape, type Key, type Origin, SHAPE, type Want, WHOLE, within } from "./origin.ts";

interface Turn {
  /** Under which the result has this turn's value. */
  readonly key: Key;
  readonly frame: Frame;
}

interface Turns {
  readonly all: readonly Turn[];
  readonly byKey: ReadonlyMap<string, readonly Turn[]>;
  /** The turns that the condition has dropped. */
  readonly dropped: readonly Frame[];
}

const known = new WeakMap<Frame, Map<For, Turns>>();

/** One element of a loop's result comes from the turn that made it alone. */
export function traceLoop(frame: Frame, loop: For, want: Want): readonly Origin[] {
  const loops = known.get(frame) ?? new Map<For, Turns>();
  const { all, byKey, dropped } = loops.get(loop) ?? turnsOf(frame, loop);
  known.set(frame, loops.set(loop, { all, byKey, dropped }));
  const [wanted] = want.path;
  const picked = isOneKey(wanted) ? byKey.get(String(wanted)) : undefined;
  const rest = loop.groups ? WHOLE : below(want);
  const values = isOnlyShape(want) ? [] : (picked ?? all).flatMap((turn) => frame.trace(turn.frame, loop.value, rest));
  // Which element stands at a position depends on all that were dropped before it.
  if (picked && (loop.key || !loop.condition))
    return [...values, ...picked.flatMap((turn) => wholly(turn.frame, [loop.condition]))];
  const deciding = [...all.map((turn) => turn.frame), ...dropped].flatMap((inner) =>
    wholly(inner, [loop.condition, loop.key]),
  );
  return [...values, ...deciding, ...frame.trace(frame, loop.collection, SHAPE)];
}

function turnsOf(frame: Frame, loop: For): Turns {
  const all: Turn[] = [];
  const dropped: Frame[] = [];
  let isCertain = true;
  for (const [place, key, value] of elementsOf(valueIn(frame, loop.collection))) {
    const ofElement = (want: Want) => frame.trace(frame, loop.collection, within([place], want));
    const values = new Map([[loop.valueName, value]]);
    const variables = new Map(frame.variables).set(loop.valueName, ofElement);
    if (loop.keyName) values.set(loop.keyName, key);
    if (loop.keyName) variables.set(loop.keyName, place === ANY_KEY ? ofElement : () => []);
    const outer = frame.scope();
    const inner = { ...frame, variables, scope: () => outer && withVariables(outer, values) };
    const holds = loop.condition ? holdsIn(inner, loop.condition) : true;
    const result = loop.key ? keyIn(inner, loop.key) : all.length;
    isCertain &&= holds !== undefined && key.kind !== "unknown" && result !== ANY_KEY;
    if (holds === false) dropped.push(inner);
    else all.push({ key: result, frame: inner });
  }
  const byKey = new Map<string, Turn[]>();
  for (const turn of isCertain ? all : []) byKey.set(String(turn.key), [...(byKey.get(String(turn.key)) ?? []), turn]);
  return { all, byKey, dropped };
}

/** A member of a set has no place that would lead back to the expression that gave it. */
function elementsOf(collection: Value | undefined): (readonly [place: Key, key: Value, value: Value])[] {
  if (collection && isMapping(collection))
    return Array.from(collection.entries, ([name, value]) => [name, stringValue(name), value]);
  if (!collection || !isSequence(collection)) return [[ANY_KEY, unknownValue(), unknownValue()]];
  return collection.items.map((item, index) =>
    collection.kind === "set" ? [ANY_KEY, item, item] : [index, integerValue(index), item],
  );
}
