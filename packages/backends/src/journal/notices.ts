import { type Diagnostic, warning } from "@planwalk/diagnostics";
import type { JournalEntry, JournalResult, JournalStart, StoredObject } from "@planwalk/states";
import { formatPath, isJsonObject } from "@planwalk/values";

const DOING = { create: "being created", update: "being updated", delete: "being destroyed" };

export function recoveredNotice(count: number): Diagnostic {
  const changes = count === 1 ? "1 change" : `${count} changes`;
  const detail = `An earlier apply ended before it had stored ${changes}. The state has been completed from the journal.`;
  return warning("The state was recovered", detail);
}

export function unfinishedNotice(calls: readonly JournalStart[], mayBeRunning: boolean): Diagnostic {
  const cause = mayBeRunning
    ? "An apply is still running or was cut short, and has not recorded how these ended:"
    : "An earlier apply was cut short, and never recorded how these ended:";
  const advice =
    "A refresh finds what became of an update or a destroy. An object that was being created may exist outside the state: look for it, and import or delete it.";
  const lines = calls.map((call) => `${placeOf(call)} (${DOING[call.action]})`);
  return warning("Some changes have no known result", `${cause}${listed(lines)}\n${advice}`);
}

export function movedOnNotice(missing: readonly JournalResult[], path: string): Diagnostic {
  const cause =
    "An apply ended before it had stored these changes, and something else has written the state since, so they were not added:";
  const advice = `Look for these objects, and import or delete those that the state does not track. All that is known of them is in ${path}.`;
  return warning(
    "The state lacks the work of an earlier apply",
    `${cause}${listed(missing.map(outcomeOf))}\n${advice}`,
  );
}

export function damageNotice(lines: readonly number[], path: string): Diagnostic {
  const where = lines.length === 1 ? `Line ${lines[0]}` : `${lines.length} lines, from line ${lines[0]} on,`;
  return warning("The journal is damaged", `${where} of ${path} cannot be read. The state may lack a change for each.`);
}

function listed(lines: readonly string[]): string {
  return lines.map((line) => `\n  ${line}`).join("");
}

function placeOf({ component, address, deposedKey }: JournalEntry): string {
  return `${address.text}${deposedKey ? ` (deposed ${deposedKey})` : ""}${component ? ` in ${component}` : ""}`;
}

function outcomeOf(result: JournalResult): string {
  const place = placeOf({ ...result, deposedKey: undefined });
  if (!result.instance) return `${place} (destroyed or forgotten)`;
  const id = result.instance.current && publicId(result.instance.current);
  return id === undefined ? place : `${place} (id ${JSON.stringify(id)})`;
}

function publicId({ attributes, sensitivePaths }: StoredObject): string | undefined {
  if (sensitivePaths.some((path) => path.length === 0 || formatPath(path) === ".id")) return undefined;
  const id = attributes !== undefined && isJsonObject(attributes) ? attributes.id : undefined;
  return typeof id === "string" ? id : undefined;
}
