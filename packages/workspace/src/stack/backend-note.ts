import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type BackendChoice, recordedForm } from "@planwalk/backends/internal";
import {
  fromPlain,
  isJsonObject,
  type Json,
  type JsonObject,
  parseJson,
  stringifyJson,
} from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";
import { readOwnFile } from "../workdir/folder.ts";

// No block of a stack names its backend, and the record of it is not in version control. Without this note, which is,
// a fresh checkout would start from an empty local state and plan to create everything again.
export const NOTE_FILE = ".planwalk-stack-backend";
const HEADING = "# Where this stack's states are kept. It holds no secret. Keep this file in version control.";

/** The settings that say where the states are and how they are kept, and that cannot be a secret or one person's. */
const SHARED_SETTINGS: Readonly<Record<string, RegExp>> = {
  local: /./,
  http: /(address|method)$/,
  pg: /^(schema_name|skip_.*)$/,
  gcs: /^(bucket|prefix|kms_encryption_key|storage_custom_endpoint)$/,
  azurerm:
    /^(storage_account_name|container_name|key|resource_group_name|subscription_id|environment|metadata_host|snapshot|lookup_blob_endpoint|use_azuread_auth)$/,
  s3: /^(bucket|key|workspace_key_prefix|region|dynamodb_table|acl|encrypt|kms_key_id|use_.*|force_.*|skip_.*|.*endpoints?)$/,
};
/** An address with a user or a query may carry a password or a token. */
const MAY_HOLD_SECRET = /:\/\/[^"]*[@?]/;

export interface BackendNote {
  readonly type: string;
  /** Absent in a note of version 1, which has only the type. */
  readonly settings?: JsonObject;
  /** Of a remote backend's default store. Settings that cannot be noted, or that the environment gives, decide it too. */
  readonly address?: string;
  /** Those that have had a state here, since not every backend can list them. */
  readonly deployments?: readonly string[];
}

export function readNote(op: Operation, dir: string): BackendNote | undefined {
  const text = readOwnFile(join(dir, NOTE_FILE));
  if (text === undefined) return undefined;
  const [, version, rest = ""] = /^v(\d+)\s+(.*)$/s.exec(text.trim().replace(/^#.*/gm, "").trim()) ?? [];
  if (version === "1") return { type: rest };
  const parsed = version === "2" ? parseJson(rest) : undefined;
  const { type, settings, address, deployments } =
    parsed?.ok && isJsonObject(parsed.value) ? parsed.value : ({} as JsonObject);
  if (typeof type !== "string" || !settings || !isJsonObject(settings))
    op.fail("Unreadable note of the backend", `${NOTE_FILE} is damaged, or from a later version of Planwalk.`);
  return {
    type,
    settings,
    address: typeof address === "string" ? address : undefined,
    deployments: Array.isArray(deployments) ? deployments.map(String) : undefined,
  };
}

/** The default place needs no note. */
export function writeNote(dir: string, { type, settings = {}, address, deployments = [] }: BackendNote): void {
  const path = join(dir, NOTE_FILE);
  if (type === "local" && Object.keys(settings).length === 0) {
    rmSync(path, { force: true });
    return;
  }
  const json = { type, settings, ...(address && { address }), ...(deployments.length > 0 && { deployments }) };
  const text = `${HEADING}\nv2 ${stringifyJson(json, { indent: 2 })}\n`;
  if (readOwnFile(path)?.replaceAll("\r", "") !== text) writeFileSync(path, text);
}

export function sharedSettings(op: Operation, choice: BackendChoice): JsonObject {
  const { config } = op.take(recordedForm(choice));
  const isShared = ([name, json]: [string, Json | undefined]) =>
    json !== null && SHARED_SETTINGS[choice.type]?.test(name) && !MAY_HOLD_SECRET.test(JSON.stringify(json));
  return Object.fromEntries(Object.entries(isJsonObject(config) ? config : {}).filter(isShared));
}

/** Whether the choice is of the noted type, and has every noted setting. */
export function agreesWithNote(op: Operation, choice: BackendChoice | undefined, note: BackendNote): boolean {
  if (choice?.type !== note.type) return false;
  const own = sharedSettings(op, choice);
  return Object.entries(note.settings ?? {}).every(
    ([name, json]) => JSON.stringify(own[name]) === JSON.stringify(json),
  );
}

export function choiceInNote({ type, settings = {} }: BackendNote): Required<Omit<BackendChoice, "range">> {
  return {
    type,
    settings: new Map(Object.entries(settings).map(([name, json]) => [name, { value: fromPlain(json) }])),
  };
}
