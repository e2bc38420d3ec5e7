import { ANY_KEY, childModule, type InstanceKey, type ModuleAddress, ROOT_MODULE } from "@planwalk/addrs";
import { memoised, type Phase } from "@planwalk/eval/internal";
import type { Expansion } from "@planwalk/instances";
import type { State } from "@planwalk/states";
import { compareStrings, unknownValue, type Value } from "@planwalk/values/internal";
import { groupedBy } from "../basics/multimap.ts";

type Adjust = NonNullable<Phase["adjustExpansion"]>;

/** For a walk that is about the objects which exist: each stored key counts, whatever the configuration says by now. */
export function withStoredKeys(state: State): Adjust {
  const ofModules = memoised((depth: number) =>
    groupedBy(state.instances(), ({ address: { module } }) => {
      const steps = module.steps
        .slice(0, depth)
        .map((step, at) => (at === depth - 1 ? { ...step, key: ANY_KEY } : step));
      return steps.reduce<ModuleAddress>(
        (parent, { name, key }) => childModule(parent, name, key as InstanceKey),
        ROOT_MODULE,
      ).text;
    }),
  );
  return (address, configured) => {
    const keys =
      "steps" in address
        ? (ofModules(address.steps.length).get(address.text) ?? []).map(
            (one) => one.address.module.steps[address.steps.length - 1]?.key,
          )
        : Array.from(state.instancesOf(address.resourceText), (one) => one.address.key);
    return widened(configured, keys);
  };
}

/** The same, but only in place of an expansion that is not known. */
export function storedKeysIfUnknown(state: State): Adjust {
  const widen = withStoredKeys(state);
  return (address, configured) => (configured.kind === "unknown" ? widen(address, configured) : configured);
}

export function widened(configured: Expansion, keys: readonly InstanceKey[]): Expansion {
  const by = configured.kind === "unknown" ? configured.by : configured.kind;
  if (by === "single" || by === "disabled" || by === "enabled")
    return { kind: by === "single" || keys.includes(undefined) ? "single" : "disabled" };
  if (by === "count") {
    const least = configured.kind === "count" ? configured.count : 0;
    return {
      kind: "count",
      count: keys.reduce<number>((count, key) => (typeof key === "number" ? Math.max(count, key + 1) : count), least),
    };
  }
  const known = configured.kind === "for_each" ? configured.entries : new Map<string, Value>();
  const names = [...new Set([...known.keys(), ...keys.filter((key) => typeof key === "string")])].sort(compareStrings);
  return { kind: "for_each", entries: new Map(names.map((name) => [name, known.get(name) ?? unknownValue()])) };
}
