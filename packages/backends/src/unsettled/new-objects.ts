import type { State, StoredObject } from "@planwalk/states";
import type { StateFormat } from "../format.ts";
import { isNewObject, type Unsettled } from "./unsettled.ts";

/** Tells the doubts at whose address an object was made or imported between the two states. */
export function hasNewObject<S>(format: StateFormat<S>, before: S | undefined, after: S): (one: Unsettled) => boolean {
  const [earlier, later] = [before === undefined ? undefined : objectsIn(format, before), objectsIn(format, after)];
  return (one) => one.settledBy === "new-object" && isNewObject(earlier?.(one), later(one));
}

function objectsIn<S>(format: StateFormat<S>, state: S): (place: Unsettled) => StoredObject | undefined {
  // Looking for a component adds it.
  const scratch = format.clone(state);
  const parts = new Map<string | undefined, ReturnType<typeof byAddress>>();
  return ({ component, address = "" }) => {
    const objects = parts.get(component) ?? byAddress(format.part(scratch, component));
    parts.set(component, objects);
    return objects.get(address);
  };
}

function byAddress(state: State): ReadonlyMap<string, StoredObject | undefined> {
  return new Map(Array.from(state.instances(), ({ address, current }) => [address.text, current]));
}
