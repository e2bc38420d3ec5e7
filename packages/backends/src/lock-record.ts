import { hostname, userInfo } from "node:os";
import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { isJsonObject, parseJson } from "@planwalk/values/internal";

/** The JSON by which Terraform and Planwalk tell each other who holds a lock. */
export function lockRecord(id: string, operation: string, path: string): string {
  return JSON.stringify({
    ID: id,
    Operation: operation,
    Info: "",
    Who: thisUser(),
    Version: TERRAFORM_VERSION,
    Created: new Date().toISOString(),
    Path: path,
  });
}

export interface Holder {
  readonly id: string;
  readonly description: string;
}

/** Nothing if the text is no lock record. `id` is for a backend whose locks have another ID than their records. */
export function holderIn(text: string, id?: string): Holder | undefined {
  const record = parseJson(text);
  if (!record.ok || !isJsonObject(record.value) || typeof record.value.ID !== "string") return undefined;
  const { Who, Operation, Created } = record.value;
  const ID = id ?? record.value.ID;
  const facts = [Operation, Created && `since ${Created}`, `ID ${ID}`].filter(Boolean);
  return { id: ID, description: `${Who || "another run"} (${facts.join(", ")})` };
}

export function thisUser(): string {
  try {
    return `${userInfo().username}@${hostname()}`;
  } catch {
    // Containers often run under an id that has no name.
    return `@${hostname()}`;
  }
}
