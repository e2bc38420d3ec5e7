import { identical, stringifyJson } from "@planwalk/values";
import type { CheckResult, State, StoredInstance } from "../state.ts";
import { objectToRecord } from "./object-record.ts";
import { objectsOf } from "./write.ts";

function sameObjects(a: StoredInstance, b: StoredInstance): boolean {
  if (a.current === b.current && a.deposed === b.deposed) return true;
  const text = (instance: StoredInstance) =>
    stringifyJson(objectsOf(instance).map(([deposedKey, object]) => objectToRecord(object, undefined, deposedKey)));
  return text(a) === text(b);
}

function sameInstances(a: State, b: State): boolean {
  let unmatched = 0;
  for (const resource of b.resources()) unmatched += resource.instances.size;
  for (const instance of a.instances()) {
    const other = b.instance(instance.address);
    if (!other || other.provider.text !== instance.provider.text || !sameObjects(instance, other)) return false;
    unmatched--;
  }
  return unmatched === 0;
}

function sameOutputs(a: State, b: State): boolean {
  if (a.outputs.size !== b.outputs.size) return false;
  return [...a.outputs].every(([name, { value, sensitive }]) => {
    const other = b.outputs.get(name);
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
  return sameOutputs(a, b) && sameInstances(a, b) && checksText(a.checkResults) === checksText(b.checkResults);
}
