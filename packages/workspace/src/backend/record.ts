import { chmodSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  type BackendChoice,
  type BackendSettings,
  recordedForm,
  writeFileAtomically,
} from "@planwalk/backends/internal";
import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { fromPlain, isJsonObject, parseJson, stringifyJson } from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";
import { readOwnFile } from "../workdir/folder.ts";

const VERSION = 3;

/** The backend that `init` chose, with what `-backend-config` added. Terraform reads and writes the same file. */
export interface BackendRecord {
  readonly type: string;
  readonly settings: BackendSettings;
  /** Of the block alone. */
  readonly hash?: number;
}

export function recordPathOf(dataDir: string): string {
  return join(dataDir, "terraform.tfstate");
}

export function readRecord(op: Operation, path: string): BackendRecord | undefined {
  const text = readOwnFile(path);
  if (!text) return undefined;
  const parsed = parseJson(text);
  const record = parsed.ok && isJsonObject(parsed.value) ? parsed.value : {};
  const refuse = (): never =>
    op.fail("Unreadable backend record", `${path} is damaged or of another version. Run init with -reconfigure.`);
  if (record.version !== VERSION) refuse();
  if (record.state_store) return { type: "state_store", settings: new Map() };
  if (!record.backend) return undefined;
  const { type, config, hash } = isJsonObject(record.backend) ? record.backend : refuse();
  if (type === "") return undefined;
  // Other versions of Terraform have other settings, and record those that are unset too.
  const entries = Object.entries(config && isJsonObject(config) ? config : {}).filter(([, json]) => json !== null);
  return {
    type: typeof type === "string" ? type : refuse(),
    settings: new Map(entries.map(([name, json]) => [name, { value: fromPlain(json) }])),
    hash: typeof hash === "number" ? hash : undefined,
  };
}

/** `block` is what the configuration itself says. Settings from the environment are not recorded. */
export function writeRecord(op: Operation, path: string, choice: BackendChoice, block = choice): void {
  const { config } = op.take(recordedForm(choice));
  const backend = { type: choice.type, config, hash: op.take(recordedForm(block)).hash };
  const text = stringifyJson({ version: VERSION, terraform_version: TERRAFORM_VERSION, backend }, { indent: "  " });
  mkdirSync(dirname(path), { recursive: true });
  // It may hold a password, and a file that is replaced keeps its mode.
  if (readOwnFile(path) !== undefined) chmodSync(path, 0o600);
  writeFileAtomically(path, `${text}\n`);
}

/** Whether the block is the one that the record was made from, or says by itself all that the record does. */
export function isRecordOf(op: Operation, record: BackendRecord, block: BackendChoice | undefined): boolean {
  if (record.type !== block?.type) return false;
  return record.hash === op.take(recordedForm(block)).hash || hasSameSettings(op, record, block);
}

export function hasSameSettings(op: Operation, record: BackendRecord, choice: BackendChoice): boolean {
  const recorded = recordedForm(record);
  const { config } = op.take(recordedForm(choice));
  return record.type === choice.type && recorded.ok && stringifyJson(recorded.value.config) === stringifyJson(config);
}
