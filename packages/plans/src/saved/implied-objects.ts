import { type LiveObject, originOf, type State, storeObject } from "@planwalk/states";
import { isMapping, isSequence, type Value } from "@planwalk/values/internal";
import type { Plan } from "../plan.ts";
import { present, type RecordReader } from "./reader.ts";
import type { ImpliedObjectRecord } from "./records.ts";
import { isSmallInteger, type RecordWriter } from "./writer.ts";

// Nearly every object of the prior state is also the `before` of a change, so a saved plan holds its value only once.

/** Any other number may come back from a change with another precision, and so be written differently in a state. */
function hasOnlySmallIntegers(value: Value): boolean {
  if (value.kind === "number") return isSmallInteger(value.value);
  if (!isMapping(value)) return !isSequence(value) || value.items.every(hasOnlySmallIntegers);
  for (const part of value.entries.values()) if (part.kind !== "string" && !hasOnlySmallIntegers(part)) return false;
  return true;
}

/**
 * Takes out of `state` the instances that the changes imply, and gives what else is needed to put them back.
 * The changes must have been written already: unless that met another number, no value need be searched for one.
 */
export function takeImpliedObjects(
  state: State,
  { changes, schemas }: Pick<Plan, "changes" | "schemas">,
  write: RecordWriter,
): ImpliedObjectRecord[] {
  const records: ImpliedObjectRecord[] = [];
  changes.forEach(({ address, provider, before }, index) => {
    const instance = state.instance(address);
    if (!instance?.current || instance.deposed.size > 0) return;
    // A record has no room for these, and they are rare.
    if (instance.resourceFields || instance.current.unknownFields || instance.current.skipDestroy) return;
    // Putting the object back sets the provider of its whole resource.
    if (state.providerOf(address)?.text !== provider.text) return;
    const schema = schemas(provider.source, address.resource);
    const live = schema && originOf(instance.current, schema);
    if (live?.value !== before || (write.hasOtherNumbers && !hasOnlySmallIntegers(before))) return;
    if (live.identity && !hasOnlySmallIntegers(live.identity)) return;
    state.removeInstance(address);
    records.push({
      change: index,
      status: live.status === "ready" ? undefined : live.status,
      private: live.private && write.bytes(live.private),
      identity: live.identity && write.value(live.identity),
      dependencies: live.dependencies.length > 0 ? live.dependencies : undefined,
      createBeforeDestroy: live.createBeforeDestroy || undefined,
    });
  });
  return records;
}

export function restoreImpliedObjects(
  state: State,
  { changes, schemas }: Pick<Plan, "changes" | "schemas">,
  records: readonly ImpliedObjectRecord[],
  read: RecordReader,
): void {
  for (const record of records) {
    const { address, provider, before } = present(changes[record.change]);
    const live: LiveObject = {
      value: before,
      status: record.status ?? "ready",
      private: record.private && read.bytes(record.private),
      identity: record.identity === undefined ? undefined : read.value(record.identity),
      dependencies: record.dependencies ?? [],
      createBeforeDestroy: record.createBeforeDestroy ?? false,
    };
    state.setObject(address, provider, storeObject(live, present(schemas(provider.source, address.resource))));
  }
}
