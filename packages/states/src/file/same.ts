import { identical } from "@planwalk/values";
import type { StoredObject } from "../object.ts";
import type { CheckResult, State, StoredInstance } from "../state.ts";
import { objectToRecord } from "./object-record.ts";

function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
  const names = Object.keys(a);
  return (
    names.length === Object.keys(b).length &&
    names.every((name) => Object.hasOwn(b, name) && sameJson(Reflect.get(a, name), Reflect.get(b, name)))
  );
}

function sameObject(a: StoredObject | undefined, b: StoredObject | undefined): boolean {
  return a === b || (!!a && !!b && sameJson(objectToRecord(a), objectToRecord(b)));
}

/** Whether the two would be written alike, their addresses aside. */
export function sameInstance(a: StoredInstance, b: StoredInstance | undefined): boolean {
  if (a === b) return true;
  if (!b || a.provider.text !== b.provider.text || a.deposed.size !== b.deposed.size) return false;
  if (!sameJson(a.resourceFields, b.resourceFields)) return false;
  for (const [key, object] of a.deposed) if (!sameObject(object, b.deposed.get(key))) return false;
  return sameObject(a.current, b.current);
}

function sameInstances(a: State, b: State): boolean {
  let unmatched = 0;
  for (const resource of b.resources()) unmatched += resource.instances.size;
  for (const instance of a.instances()) {
    if (!sameInstance(instance, b.instance(instance.address))) return false;
    unmatched--;
  }
  return unmatched === 0;
}

function sameOutputs(a: State, b: State): boolean {
  if (a.outputs.size !== b.outputs.size) return false;
  return [...a.outputs].every(([name, { value, sensitive }]) => {
    const other = b.outputs.get(name);
    if (!sameJson(a.unknownFields.outputs?.get(name), b.unknownFields.outputs?.get(name))) return false;
    return other?.sensitive === sensitive && identical(other.value, value);
  });
}

/** Terraform writes check results in a different order each time. */
function checksText(checks: readonly CheckResult[]): string {
  const lines = checks.flatMap(({ configAddress, status, objects }) => [
    JSON.stringify([configAddress, status]),
    ...objects.map((object) => JSON.stringify([object.address, object.status, object.failureMessages])),
  ]);
  return lines.sort().join("\n");
}

/** Whether storing one in place of the other would change nothing, so that the serial need not move. */
export function sameState(a: State, b: State): boolean {
  if (!sameJson(a.unknownFields.top, b.unknownFields.top)) return false;
  return sameOutputs(a, b) && sameInstances(a, b) && checksText(a.checkResults) === checksText(b.checkResults);
}
