import type { JournalEntry, JournalStart, StoredInstance, StoredObject } from "@planwalk/states/internal";
import { formatPath, isJsonObject } from "@planwalk/values/internal";
import type { Missing } from "../journal/replay.ts";

export const CAUSES = ["in-flight", "action", "not-replayed", "damage"] as const;
export const SETTLERS = ["apply", "new-object", "user"] as const;

/** A doubt whether the state knows all that exists. It is warned of until it is settled, and holds no secret. */
export interface Unsettled {
  readonly cause: (typeof CAUSES)[number];
  /** The least that settles it: any apply that succeeds, one that makes or imports an object there, or only the user. */
  readonly settledBy: (typeof SETTLERS)[number];
  readonly description: string;
  /** Of the instance, within its component if it has one. */
  readonly address?: string;
  readonly component?: string;
  /** The journal that was kept, with all that is known. */
  readonly journal?: string;
}

const DOING = { create: "being created", update: "being updated", delete: "being destroyed" };

/** The object of an update or a destroy is still in the state, so a refresh finds what became of it. */
export function inFlight(call: JournalStart): Unsettled {
  const { action, address, component } = call;
  if (action === "invoke")
    return {
      cause: "action",
      settledBy: "user",
      description: `${placeOf({ ...call, deposedKey: undefined })} (${call.deposedKey})`,
      address: address.text,
      component,
    };
  return {
    cause: "in-flight",
    settledBy: action === "create" ? "new-object" : "apply",
    description: `${placeOf(call)} (${DOING[action]})`,
    address: address.text,
    component,
  };
}

export function notReplayed(result: Missing, journal: string): Unsettled {
  const { address, component, instance, stored } = result;
  const place = placeOf({ ...result, deposedKey: undefined });
  const id = instance?.current && publicId(instance.current);
  const outcome = !instance ? " (destroyed or forgotten)" : id === undefined ? "" : ` (id ${JSON.stringify(id)})`;
  const isTracked = !instance || address.resource.mode === "data" || hasSameId(instance, stored);
  return {
    cause: "not-replayed",
    settledBy: isTracked ? "apply" : "new-object",
    description: place + outcome,
    address: address.text,
    component,
    journal,
  };
}

export function damage(lines: readonly number[], path: string): Unsettled {
  const where = lines.length === 1 ? `Line ${lines[0]}` : `${lines.length} lines, from line ${lines[0]} on,`;
  return { cause: "damage", settledBy: "user", description: `${where} of ${path}` };
}

/** Whether a sound object has come that is not the one from before. */
export function isNewObject(before: StoredObject | undefined, after: StoredObject | undefined): boolean {
  return after?.status === "ready" && (!before || idOf(before) !== idOf(after));
}

function hasSameId({ current, deposed }: StoredInstance, stored: StoredInstance | undefined): boolean {
  return deposed.size === 0 && idOf(current) !== undefined && idOf(current) === idOf(stored?.current);
}

function placeOf({ component, address, deposedKey }: JournalEntry): string {
  return `${address.text}${deposedKey ? ` (deposed ${deposedKey})` : ""}${component ? ` in ${component}` : ""}`;
}

function idOf(object: StoredObject | undefined): string | undefined {
  const attributes = object?.attributes;
  return isJsonObject(attributes) && typeof attributes.id === "string" ? attributes.id : undefined;
}

function publicId(object: StoredObject): string | undefined {
  return object.sensitivePaths.some((path) => path.length === 0 || formatPath(path) === ".id")
    ? undefined
    : idOf(object);
}
