import { type ProviderAddress, parseInstanceAddress, parseProviderAddress } from "@planwalk/addrs";
import type { Cause } from "@planwalk/deferring";
import type { Outcome, SourceFile } from "@planwalk/diagnostics";
import { type State, stateFromRecord } from "@planwalk/states";
import {
  markPaths,
  type Path,
  parseJson,
  type Type,
  typeFromJson,
  type Value,
  valueFromMsgpack,
} from "@planwalk/values";
import type { Change } from "../change.ts";
import type { ChangeRecord, PathRecord, Span, Tables, ValueRecord } from "./records.ts";

function present<T>(item: T | undefined): T {
  if (item === undefined) throw new Error("A part of the saved plan is missing or unreadable.");
  return item;
}

export function unwrap<T>(result: Outcome<T> | { ok: true; value: T } | { ok: false }): T {
  return present(result.ok ? result.value : undefined);
}

/** The inverse of RecordWriter. It throws on a record that the writer could not have made. */
export class RecordReader {
  readonly #data: Uint8Array;
  readonly #types: readonly Type[];
  readonly #providers: readonly ProviderAddress[];
  readonly #causes: readonly Cause[];
  readonly #files: readonly SourceFile[];

  constructor(tables: Tables, data: Uint8Array) {
    this.#data = data;
    this.#types = tables.types.map((type) => present(typeFromJson(type)));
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

  value([type, start, length, sensitive]: ValueRecord): Value {
    const value = unwrap(valueFromMsgpack(this.bytes([start, length]), present(this.#types[type])));
    const paths = sensitive?.map((path) => this.path(path));
    return paths ? markPaths(value, paths, "sensitive") : value;
  }

  path(path: PathRecord): Path {
    return path.map((step) =>
      typeof step === "string" ? { kind: "attribute", name: step } : { kind: "index", key: this.value(step) },
    );
  }

  change(record: ChangeRecord): Change {
    const { importing } = record;
    const address = unwrap(parseInstanceAddress(record.address));
    const before = this.value(record.before);
    const isUnchanged = record.after[1] === record.before[1];
    return {
      address,
      previousAddress: record.from === undefined ? address : unwrap(parseInstanceAddress(record.from)),
      deposedKey: record.deposedKey,
      provider: present(this.#providers[record.provider]),
      action: record.action,
      reason: record.reason,
      before,
      after: isUnchanged ? before : this.value(record.after),
      replacePaths: record.replacePaths?.map((path) => this.path(path)) ?? [],
      private: record.private && this.bytes(record.private),
      beforeIdentity: record.beforeIdentity && this.value(record.beforeIdentity),
      afterIdentity: record.afterIdentity && this.value(record.afterIdentity),
      importing: importing && { ...importing, identity: importing.identity && this.value(importing.identity) },
    };
  }

  state(span: Span): State {
    return unwrap(stateFromRecord(unwrap(parseJson(new TextDecoder().decode(this.bytes(span)))), "the saved plan"));
  }

  causes(indexes: readonly number[]): Cause[] {
    return indexes.map((index) => present(this.#causes[index]));
  }

  file(index: number): SourceFile {
    return present(this.#files[index]);
  }
}
