import { type JsonObject, stringifyJson } from "@planwalk/values/internal";
import { objectRecords } from "../file/write.ts";
import { JOURNAL_VERSION, type JournalRecord } from "./record.ts";

export const JOURNAL_HEADER = `{"planwalk_journal":${JOURNAL_VERSION}}\n`;

/** One line of JSON. The line break is what makes a record count. */
export function formatJournalRecord(record: JournalRecord): string {
  return `${stringifyJson(toJson(record))}\n`;
}

function toJson(record: JournalRecord): JsonObject {
  if (record.kind === "base") {
    const { kind, lineage, serial, digest } = record;
    return digest === undefined ? { kind, lineage, serial } : { kind, lineage, serial, digest };
  }
  const json: Record<string, JsonObject[string]> = { kind: record.kind };
  if (record.component !== undefined) json.component = record.component;
  json.address = record.address.text;
  if (record.deposedKey !== undefined) json.deposed = record.deposedKey;
  if (record.kind === "start") json.action = record.action;
  else if (record.instance) {
    json.provider = record.instance.provider.text;
    json.objects = objectRecords(record.instance);
    if (record.instance.resourceFields) json.resource_fields = record.instance.resourceFields;
  }
  return json;
}
