import { type InstanceAddress, type ProviderAddress, parseStoredAddress } from "@planwalk/addrs/internal";
import { error, failed, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics";
import { Fields, Malformed, parseJson } from "@planwalk/values/internal";
import { objectFromRecord } from "../file/object-record.ts";
import { readProvider } from "../file/read.ts";
import type { StoredObject } from "../object.ts";
import type { StoredInstance } from "../state.ts";
import { JOURNAL_VERSION, type JournalBase, type JournalResult, type JournalStart } from "./record.ts";

const NO_NAMES: ReadonlySet<string> = new Set();

/** What a journal comes to. */
export interface Journal {
  readonly bases: readonly JournalBase[];
  /** The last one for each address. */
  readonly results: readonly JournalResult[];
  /** The calls that have no result. */
  readonly unfinished: readonly JournalStart[];
  /** The numbers of whole lines that could not be read. No record depends on another, so the rest still count. */
  readonly damagedLines: readonly number[];
}

/** Reads the records that an apply wrote between two snapshots. */
export function parseJournal({ name, text }: SourceFile): Outcome<Journal> {
  // What follows the last line break is a record that a crash tore, or nothing.
  return parseJournalLines(name, text.split("\n").slice(0, -1));
}

/** For a journal that may be too long for a string. Only whole lines are given. */
export function parseJournalLines(name: string, lines: Iterable<string>): Outcome<Journal> {
  const bases: JournalBase[] = [];
  const results = new Map<string, JournalResult>();
  const unfinished = new Map<string, JournalStart>();
  const damagedLines: number[] = [];
  const providers = new Map<string, ProviderAddress>();

  let number = 0;
  for (const line of lines) {
    number++;
    try {
      const json = parseJson(line);
      const fields = new Fields(json.ok ? json.value : undefined);
      if (number === 1) {
        const version = fields.count("planwalk_journal") || fields.reject("planwalk_journal", "is missing");
        if (version !== JOURNAL_VERSION) return otherVersion(name, version);
        continue;
      }
      const record = readRecord(fields, providers);
      if (record.kind === "base") {
        bases.push(record);
        continue;
      }
      const place = JSON.stringify([record.component, record.address.text]);
      const call = place + (record.deposedKey ?? "");
      if (record.kind === "start") unfinished.set(call, record);
      else {
        unfinished.delete(call);
        results.set(place, record);
      }
    } catch (thrown) {
      if (!(thrown instanceof Malformed)) throw thrown;
      damagedLines.push(number);
    }
  }
  return ok({ bases, results: [...results.values()], unfinished: [...unfinished.values()], damagedLines });
}

function otherVersion(name: string, version: number): Outcome<never> {
  const detail = `${name} holds changes that the state may lack, in format version ${version}; only version ${JOURNAL_VERSION} can be read. Run a plan with the release of Planwalk that wrote it.`;
  return failed([error("Unsupported journal format", detail)]);
}

function readRecord(fields: Fields, providers: Map<string, ProviderAddress>) {
  const kind = fields.oneOf("kind", ["base", "start", "result"]);
  const optional = (name: string) => fields.string(name) || undefined;
  if (kind === "base") {
    return { kind, lineage: fields.string("lineage"), serial: fields.count("serial"), digest: optional("digest") };
  }
  const address = parseStoredAddress(fields.string("address"));
  if (!address.ok) return fields.reject("address", "is not the address of an instance");
  const place = { component: optional("component"), address: address.value, deposedKey: optional("deposed") };
  if (kind === "start")
    return { kind, ...place, action: fields.oneOf("action", ["create", "update", "delete", "invoke"]) };
  return { kind, ...place, instance: readInstance(fields, address.value, providers) };
}

function readInstance(
  fields: Fields,
  address: InstanceAddress,
  providers: Map<string, ProviderAddress>,
): StoredInstance | undefined {
  const objects = fields.objects("objects");
  if (objects.length === 0) return undefined;
  let current: StoredObject | undefined;
  const deposed = new Map<string, StoredObject>();
  for (const object of objects) {
    const key = object.string("deposed");
    if (key) deposed.set(key, objectFromRecord(object));
    else current = objectFromRecord(object);
  }
  const resourceFields = fields.object("resource_fields").others(NO_NAMES);
  return { address, provider: readProvider(fields, providers), current, deposed, resourceFields };
}
