import { ANY_KEY } from "@planwalk/addrs";
import type { Call, Expression } from "@planwalk/hcl";
import { isMapping, isSequence, type Value } from "@planwalk/values/internal";
import { type Frame, isOneKey, keyIn, valueIn, wholly } from "./frame.ts";
import { below, isOnlyShape, type Origin, SHAPE, type Want, within } from "./origin.ts";

/** These give what no argument decides. */
const OF_THE_WORLD = /^(timestamp|plantimestamp|uuid|bcrypt|templatefile|file.*)$/;

type Rule = (frame: Frame, args: readonly Expression[], want: Want) => readonly Origin[] | undefined;

const passing: Rule = (frame, [only], want) => only && frame.trace(frame, only, want);
const shape: Rule = (frame, [only]) => only && frame.trace(frame, only, SHAPE);
const anyElement: Rule = (frame, [only], want) =>
  only && want.path.length > 0 ? frame.trace(frame, only, within([ANY_KEY], below(want))) : undefined;

/** The functions that pass a part of an argument on as it is. Of any other, every argument counts as a whole. */
const RULES = new Map<string, Rule>(
  Object.entries<Rule>({
    sensitive: passing,
    nonsensitive: passing,
    tomap: passing,
    length: shape,
    keys: shape,
    toset: anyElement,
    tolist: (frame, args, want) =>
      (args[0] && valueIn(frame, args[0])?.kind === "set" ? anyElement : passing)(frame, args, want),
    one: (frame, [only], want) => only && frame.trace(frame, only, within([ANY_KEY], want)),
    values(frame, [map], want) {
      const [index] = want.path;
      const value = map && valueIn(frame, map);
      const key = value && isMapping(value) && typeof index === "number" ? [...value.entries.keys()][index] : undefined;
      return map && frame.trace(frame, map, index === undefined ? want : within([key ?? ANY_KEY], below(want)));
    },
    merge(frame, args, want) {
      const [key] = want.path;
      const maps = args.map((arg) => valueIn(frame, arg));
      // Of the whole, too, an entry that a later argument overrides is no part.
      if (!isOneKey(key) && !isOnlyShape(want) && maps.every((map) => map && isMapping(map))) {
        const names = maps.map((map) => (map && isMapping(map) ? [...map.entries.keys()] : []));
        const lastOf = new Map(names.flatMap((own, at) => own.map((name) => [name, at] as const)));
        return args.flatMap((arg, at) => {
          const kept = (names[at] ?? []).filter((name) => lastOf.get(name) === at);
          if (kept.length === names[at]?.length) return frame.trace(frame, arg, want);
          return kept.flatMap((name) => frame.trace(frame, arg, within([name], below(want))));
        });
      }
      const holds = (arg: Expression) => {
        const value = valueIn(frame, arg);
        return isOneKey(key) && value && isMapping(value) ? value.entries.has(String(key)) : undefined;
      };
      const last = args.findLastIndex((arg) => holds(arg) === true);
      return args
        .slice(Math.max(last, 0))
        .flatMap((arg) => (holds(arg) === false ? [] : frame.trace(frame, arg, want)));
    },
    concat(frame, args, want) {
      let [index] = want.path;
      for (const arg of args) {
        const list = valueIn(frame, arg);
        if (typeof index !== "number" || !list || !isSequence(list)) break;
        if (index < list.items.length) return frame.trace(frame, arg, within([index], below(want)));
        index -= list.items.length;
      }
      return args.flatMap((arg) =>
        frame.trace(frame, arg, index === undefined ? want : within([ANY_KEY], below(want))),
      );
    },
    element(frame, [list, position], want) {
      if (!list || !position) return undefined;
      const value = valueIn(frame, list);
      const given = keyIn(frame, position);
      const index = isOneKey(given) ? Number(given) : -1;
      const key = value && isSequence(value) && index >= 0 ? index % value.items.length : ANY_KEY;
      return [...frame.trace(frame, list, within([key], want)), ...wholly(frame, [position])];
    },
    lookup(frame, [map, name, fallback], want) {
      if (!map || !name) return undefined;
      const value = valueIn(frame, map);
      const key = keyIn(frame, name);
      const isThere = value && isMapping(value) && isOneKey(key) ? value.entries.has(String(key)) : undefined;
      const otherwise = fallback && isThere !== true ? frame.trace(frame, fallback, want) : [];
      return [...frame.trace(frame, map, within([key], want)), ...wholly(frame, [name]), ...otherwise];
    },
    try(frame, args, want) {
      const taken = args.findIndex((arg) => valueIn(frame, arg) !== undefined);
      return args.slice(0, taken < 0 ? undefined : taken + 1).flatMap((arg) => frame.trace(frame, arg, want));
    },
    coalesce(frame, args, want) {
      const isSet = (value: Value | undefined) =>
        value?.isWhollyKnown && value.kind !== "null" && !(value.kind === "string" && value.value === "");
      const taken = args.findIndex((arg) => isSet(valueIn(frame, arg)));
      return args.slice(0, taken < 0 ? undefined : taken + 1).flatMap((arg) => frame.trace(frame, arg, want));
    },
  }),
);

export function traceCall(frame: Frame, call: Call, want: Want): readonly Origin[] {
  const name = call.name.replace(/^core::/, "");
  const passed = call.expandsLast ? undefined : RULES.get(name)?.(frame, call.arguments, want);
  const own = OF_THE_WORLD.test(name) ? [{ kind: "function", name, range: call.range } as const] : [];
  return passed ?? [...own, ...wholly(frame, call.arguments)];
}
