import {
  type InstanceAddress,
  type ProviderAddress,
  parseProviderAddress,
  parseStoredAddress,
} from "@planwalk/addrs/internal";
import type { Cause } from "@planwalk/deferring";
import type { SourceFile } from "@planwalk/diagnostics";
import { type State, stateFromRecord } from "@planwalk/states";
import {
  boolValue,
  isCollectionType,
  listValue,
  mapValue,
  numberValue,
  objectValue,
  type Path,
  parseLongJson,
  setValue,
  stringValue,
  type Type,
  tupleValue,
  typeFromJson,
  type Value,
  valueFromMsgpack,
  withMarks,
} from "@planwalk/values/internal";
import type { Change } from "../change.ts";
import type { ChangeRecord, PathRecord, Span, Tables, ValueRecord } from "./records.ts";

export function present<T>(item: T | undefined): T {
  if (item === undefined) throw new Error("A part of the saved plan is missing or unreadable.");
  return item;
}

export function unwrap<T>(result: { readonly ok: true; readonly value: T } | { readonly ok: false }): T {
  return present(result.ok ? result.value : undefined);
}

export function addressFrom(text: string): InstanceAddress {
  return unwrap(parseStoredAddress(text));
}

/** The inverse of RecordWriter. It throws on a record that the writer could not have made. */
export class RecordReader {
  readonly #data: Uint8Array;
  readonly #types: readonly Type[];
  readonly #leaves: readonly Value[];
  readonly #providers: readonly ProviderAddress[];
  readonly #causes: readonly Cause[];
  readonly #files: readonly SourceFile[];

  constructor(tables: Tables, data: Uint8Array) {
    this.#data = data;
    this.#types = tables.types.map((type) => present(typeFromJson(type)));
    this.#leaves = tables.leaves.map(({ type, msgpack }) =>
      unwrap(valueFromMsgpack(this.bytes(msgpack), present(this.#types[type]))),
    );
    this.#providers = tables.providers.map((text) => unwrap(parseProviderAddress(text)));
    this.#files = tables.files;
    this.#causes = tables.causes.map(({ range, ...cause }) => ({
      ...cause,
      range: range && { ...range, file: this.file(range.file) },
    }));
  }

  bytes([start, length]: Span): Uint8Array {
    return this.#data.subarray(start, start + length);
  }

  #text(span: Span): string {
    return new TextDecoder().decode(this.bytes(span));
  }

  value(record: ValueRecord): Value {
    if (typeof record === "string") return stringValue(record);
    if (typeof record === "boolean") return boolValue(record);
    if (typeof record === "number") return numberValue(record);
    const [tag, ...parts] = record;
    if (typeof tag === "number") return present(this.#leaves[tag]);
    if (tag === "sensitive") return withMarks(this.value(present(parts[0])), [tag]);
    if (tag === "t") return tupleValue(this.#items(parts));
    if (tag === "o") return objectValue(this.#entries(parts));
    const type = present(this.#types[Number(parts.shift())]);
    const element = present(isCollectionType(type) ? type.element : undefined);
    if (tag === "map") return mapValue(element, this.#entries(parts));
    return (tag === "list" ? listValue : setValue)(element, this.#items(parts));
  }

  #items(parts: readonly ValueRecord[]): Value[] {
    return parts.map((part) => this.value(part));
  }

  #entries(parts: readonly ValueRecord[]): Map<string, Value> {
    const entries = new Map<string, Value>();
    for (let at = 0; at < parts.length; at += 2) entries.set(String(parts[at]), this.value(present(parts[at + 1])));
    return entries;
  }

  path(path: PathRecord): Path {
    return path.map((step) =>
      typeof step === "string" ? { kind: "attribute", name: step } : { kind: "index", key: this.value(step[0]) },
    );
  }

  changes(spans: readonly Span[]): Change[] {
    return spans.flatMap((span) => JSON.parse(this.#text(span)).map((record: ChangeRecord) => this.change(record)));
  }

  change(record: ChangeRecord): Change {
    const { importing } = record;
    const address = addressFrom(record.address);
    const before = this.value(record.before);
    return {
      address,
      previousAddress: record.from === undefined ? address : addressFrom(record.from),
      deposedKey: record.deposedKey,
      provider: present(this.#providers[record.provider]),
      action: record.action,
      reason: record.reason,
      before,
      after: record.after === undefined ? before : this.value(record.after),
      replacePaths: record.replacePaths?.map((path) => this.path(path)) ?? [],
      private: record.private && this.bytes(record.private),
      beforeIdentity: record.beforeIdentity === undefined ? undefined : this.value(record.beforeIdentity),
      afterIdentity: record.afterIdentity === undefined ? undefined : this.value(record.afterIdentity),
      importing: importing && {
        ...importing,
        identity: importing.identity === undefined ? undefined : this.value(importing.identity),
      },
      isUnverified: record.isUnverified,
      keepsOldObject: record.keepsOldObject,
      triggers: record.triggers?.map(addressFrom),
    };
  }

  state(span: Span): State {
    return unwrap(stateFromRecord(unwrap(parseLongJson(this.bytes(span))), "the saved plan"));
  }

  causes(indexes: readonly number[]): Cause[] {
    return indexes.map((index) => present(this.#causes[index]));
  }

  file(index: number): SourceFile {
    return present(this.#files[index]);
  }
}
