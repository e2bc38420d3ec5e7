import type { Cause } from "@planwalk/deferring";
import type { SourceFile } from "@planwalk/diagnostics";
import { type State, stateToRecord } from "@planwalk/states";
import {
  markedPaths,
  type Path,
  stringifyJson,
  type Type,
  typeToJson,
  type Value,
  valueToMsgpack,
} from "@planwalk/values";
import type { Change } from "../change.ts";
import type { ChangeRecord, PathRecord, Span, Tables, ValueRecord } from "./records.ts";

function indexIn<T>(table: Map<T, number>, item: T): number {
  const index = table.get(item) ?? table.size;
  if (index === table.size) table.set(item, index);
  return index;
}

/** Turns the parts of a plan into records, and gathers the tables and binary data that those point into. */
export class RecordWriter {
  readonly chunks: Uint8Array[] = [];
  #length = 0;
  readonly #types = new Map<Type, number>();
  readonly #providers = new Map<string, number>();
  readonly #causes = new Map<Cause, number>();
  readonly #files = new Map<SourceFile, number>();
  readonly #nulls = new Map<Type, ValueRecord>();

  bytes(bytes: Uint8Array): Span {
    this.chunks.push(bytes);
    this.#length += bytes.length;
    return [this.#length - bytes.length, bytes.length];
  }

  value(value: Value): ValueRecord {
    if (value.deepMarks.includes("ephemeral")) throw new Error("An ephemeral value must never reach a plan.");
    if (value.kind !== "null" || value.marks.length > 0) return this.#encode(value);
    const record = this.#nulls.get(value.type) ?? this.#encode(value);
    this.#nulls.set(value.type, record);
    return record;
  }

  #encode(value: Value): ValueRecord {
    const type = indexIn(this.#types, value.type);
    const [start, length] = this.bytes(valueToMsgpack(value, value.type));
    if (!value.deepMarks.includes("sensitive")) return [type, start, length];
    return [type, start, length, markedPaths(value, "sensitive").map((path) => this.path(path))];
  }

  path(path: Path): PathRecord {
    return path.map((step) => (step.kind === "attribute" ? step.name : this.value(step.key)));
  }

  change(change: Change): ChangeRecord {
    const { address, previousAddress, importing } = change;
    const before = this.value(change.before);
    return {
      address: address.text,
      from: previousAddress.text === address.text ? undefined : previousAddress.text,
      deposedKey: change.deposedKey,
      provider: indexIn(this.#providers, change.provider.text),
      action: change.action,
      reason: change.reason,
      before,
      after: change.after === change.before ? before : this.value(change.after),
      replacePaths: change.replacePaths.length > 0 ? change.replacePaths.map((path) => this.path(path)) : undefined,
      private: change.private && this.bytes(change.private),
      beforeIdentity: change.beforeIdentity && this.value(change.beforeIdentity),
      afterIdentity: change.afterIdentity && this.value(change.afterIdentity),
      importing: importing && { ...importing, identity: importing.identity && this.value(importing.identity) },
    };
  }

  state(state: State): Span {
    return this.bytes(new TextEncoder().encode(stringifyJson(stateToRecord(state))));
  }

  causes(causes: readonly Cause[]): number[] {
    return causes.map((cause) => indexIn(this.#causes, cause));
  }

  file(file: SourceFile): number {
    return indexIn(this.#files, file);
  }

  /** To be called last. */
  tables(): Tables {
    const causes = [...this.#causes.keys()].map(({ kind, subject, unknowns, range }) => ({
      kind,
      subject,
      unknowns,
      range: range && { file: this.file(range.file), start: range.start, end: range.end },
    }));
    return {
      types: [...this.#types.keys()].map((type) => typeToJson(type)),
      providers: [...this.#providers.keys()],
      causes,
      files: [...this.#files.keys()].map(({ name, text }) => ({ name, text })),
    };
  }
}
