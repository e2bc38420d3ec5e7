import type { Cause } from "@planwalk/deferring";
import type { SourceFile } from "@planwalk/diagnostics";
import { type State, stateToRecord } from "@planwalk/states";
import {
  type Num,
  type Path,
  stringifyLongJson,
  type Type,
  typeToJson,
  type Value,
  valueToMsgpack,
} from "@planwalk/values/internal";
import type { Change } from "../change.ts";
import type {
  ChangeRecord,
  CollectionRecord,
  ContainerRecord,
  LeafRecord,
  PathRecord,
  Span,
  Tables,
  ValueRecord,
} from "./records.ts";

// Turned into text a few at a time, records die young, which halves the time that a large plan takes.
const CHANGES_PER_BATCH = 200;

type OpenRecord = [...(ContainerRecord | CollectionRecord)];

/** Whether JSON holds the number exactly, and so may stand for it. */
export function isSmallInteger(number: Num): number is number {
  return Number.isSafeInteger(number) && !Object.is(number, -0);
}

/** A number for each type's null and for its two usual unknowns, of which a plan has thousands. */
function commonLeafKey(value: Value): number | undefined {
  if (value.kind === "null") return value.type.id * 3;
  if (value.kind !== "unknown") return undefined;
  const { notNull, prefix, min, max, minLength, maxLength } = value.refinement;
  if ((prefix ?? min ?? max ?? minLength ?? maxLength) !== undefined) return undefined;
  return value.type.id * 3 + (notNull ? 1 : 2);
}

function indexIn<T>(table: Map<T, number>, item: T): number {
  const index = table.get(item) ?? table.size;
  if (index === table.size) table.set(item, index);
  return index;
}

/** Turns the parts of a plan into records, and gathers the tables and binary data that those point into. */
export class RecordWriter {
  readonly chunks: Uint8Array[] = [];
  #length = 0;
  #hasOtherNumbers = false;
  readonly #types = new Map<Type, number>();
  readonly #providers = new Map<string, number>();
  readonly #causes = new Map<Cause, number>();
  readonly #files = new Map<SourceFile, number>();
  readonly #leaves: LeafRecord[] = [];
  readonly #commonLeaves = new Map<number, ValueRecord>();

  /** Whether any number so far was not a small integer. */
  get hasOtherNumbers(): boolean {
    return this.#hasOtherNumbers;
  }

  bytes(bytes: Uint8Array): Span {
    this.chunks.push(bytes);
    this.#length += bytes.length;
    return [this.#length - bytes.length, bytes.length];
  }

  #text(text: string): Span {
    return this.bytes(new TextEncoder().encode(text));
  }

  value(value: Value): ValueRecord {
    if (value.marks.length === 0) return value.kind === "string" ? value.value : this.#unmarked(value);
    if (value.marks.includes("ephemeral")) throw new Error("An ephemeral value must never reach a plan.");
    return value.marks.includes("sensitive") ? ["sensitive", this.#unmarked(value)] : this.#unmarked(value);
  }

  #unmarked(value: Value): ValueRecord {
    switch (value.kind) {
      case "object":
        return this.#withEntries(["o"], value.entries);
      case "map":
        return this.#withEntries(["map", indexIn(this.#types, value.type)], value.entries);
      case "null":
      case "unknown":
        return this.#leaf(value);
      case "string":
      case "bool":
        return value.value;
      case "number":
        return isSmallInteger(value.value) ? value.value : this.#leaf(value);
      case "tuple":
        return this.#withItems(["t"], value.items);
      case "list":
      case "set":
        return this.#withItems([value.kind, indexIn(this.#types, value.type)], value.items);
    }
  }

  #withEntries(record: OpenRecord, entries: ReadonlyMap<string, Value>): ValueRecord {
    entries.forEach((entry, name) => void record.push(name, this.value(entry)));
    return record;
  }

  #withItems(record: OpenRecord, items: readonly Value[]): ValueRecord {
    for (const item of items) record.push(this.value(item));
    return record;
  }

  #leaf(value: Value): ValueRecord {
    const key = commonLeafKey(value);
    const known = key === undefined ? undefined : this.#commonLeaves.get(key);
    if (known) return known;
    if (value.kind === "number") this.#hasOtherNumbers = true;
    const record = [this.#leaves.length] as const;
    this.#leaves.push({
      type: indexIn(this.#types, value.type),
      msgpack: this.bytes(valueToMsgpack(value, value.type)),
    });
    if (key !== undefined) this.#commonLeaves.set(key, record);
    return record;
  }

  path(path: Path): PathRecord {
    return path.map((step) => (step.kind === "attribute" ? step.name : [this.value(step.key)]));
  }

  changes(changes: readonly Change[]): Span[] {
    const spans: Span[] = [];
    for (let start = 0; start < changes.length; start += CHANGES_PER_BATCH) {
      const batch = changes.slice(start, start + CHANGES_PER_BATCH).map((change) => this.change(change));
      spans.push(this.#text(JSON.stringify(batch)));
    }
    return spans;
  }

  change(change: Change): ChangeRecord {
    const { address, previousAddress, importing } = change;
    return {
      address: address.text,
      from: previousAddress.text === address.text ? undefined : previousAddress.text,
      deposedKey: change.deposedKey,
      provider: indexIn(this.#providers, change.provider.text),
      action: change.action,
      reason: change.reason,
      before: this.value(change.before),
      after: change.after === change.before ? undefined : this.value(change.after),
      replacePaths: change.replacePaths.length > 0 ? change.replacePaths.map((path) => this.path(path)) : undefined,
      private: change.private && this.bytes(change.private),
      beforeIdentity: change.beforeIdentity && this.value(change.beforeIdentity),
      afterIdentity: change.afterIdentity && this.value(change.afterIdentity),
      importing: importing && { ...importing, identity: importing.identity && this.value(importing.identity) },
      isUnverified: change.isUnverified,
      keepsOldObject: change.keepsOldObject,
      triggers: change.triggers?.map(({ text }) => text),
    };
  }

  state(state: State): Span {
    const text = stringifyLongJson(stateToRecord(state));
    return typeof text === "string" ? this.#text(text) : this.bytes(text);
  }

  causes(causes: readonly Cause[]): number[] {
    return causes.map((cause) => indexIn(this.#causes, cause));
  }

  file(file: SourceFile): number {
    return indexIn(this.#files, file);
  }

  /** To be called last. */
  tables(): Tables {
    const causes = [...this.#causes.keys()].map(({ kind, subject, unknowns, words, range }) => ({
      kind,
      subject,
      unknowns,
      words,
      range: range && { file: this.file(range.file), start: range.start, end: range.end },
    }));
    return {
      types: [...this.#types.keys()].map((type) => typeToJson(type)),
      leaves: this.#leaves,
      providers: [...this.#providers.keys()],
      causes,
      files: [...this.#files.keys()].map(({ name, text }) => ({ name, text })),
    };
  }
}
