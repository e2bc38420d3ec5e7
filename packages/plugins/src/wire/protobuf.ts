import { PbfReader, PbfWriter } from "pbf";

/** How one kind of field is read and written. */
export interface Field<T> {
  /** `earlier` is what the field has given so far, for one that repeats. */
  read(reader: PbfReader, earlier: T | undefined): T;
  write(writer: PbfWriter, tag: number, value: T): void;
}

export interface Message<T> extends Field<T> {
  encode(value: T): Uint8Array;
  /** Throws on bytes that are not a message. Fields of bytes are views of the input. */
  decode(bytes: Uint8Array): T;
}

export type Decoded<F> = F extends Field<infer T> ? T : never;

export const text: Field<string> = {
  read: (reader) => reader.readString(),
  write: (writer, tag, value) => writer.writeStringField(tag, value),
};

export const bytes: Field<Uint8Array> = {
  read: (reader) => reader.readBytes(),
  write: (writer, tag, value) => writer.writeBytesField(tag, value),
};

export const integer: Field<number> = {
  read: (reader) => reader.readVarint(true),
  write: (writer, tag, value) => writer.writeVarintField(tag, value),
};

export const flag: Field<boolean> = {
  read: (reader) => reader.readBoolean(),
  write: (writer, tag, value) => writer.writeBooleanField(tag, value),
};

export function repeated<T>(item: Field<T>): Field<T[]> {
  return {
    read(reader, items = []) {
      items.push(item.read(reader, undefined));
      return items;
    },
    write(writer, tag, items) {
      for (const value of items) item.write(writer, tag, value);
    },
  };
}

type Fields = Readonly<Record<string, readonly [tag: number, field: Field<unknown>]>>;

/** Every field may be absent: the format leaves out zeros, and an older peer leaves out what it does not know. */
export function message<F extends Fields>(fields: F): Message<{ [Name in keyof F]?: Decoded<F[Name][1]> }> {
  type Shape = { [Name in keyof F]?: Decoded<F[Name][1]> };
  const members = Object.entries(fields).map(([name, [tag, field]]) => ({ name, tag, field }));
  const byTag: typeof members = [];
  for (const member of members) byTag[member.tag] = member;

  function readUntil(reader: PbfReader, end: number): Shape {
    if (end > reader.length) throw new RangeError("A message is cut short.");
    const result: Record<string, unknown> = {};
    for (let tag = reader.nextField(end); tag !== 0; tag = reader.nextField(end)) {
      const member = byTag[tag];
      if (member) result[member.name] = member.field.read(reader, result[member.name]);
    }
    if (reader.pos !== end) throw new RangeError("A field overruns its message.");
    return result as Shape;
  }

  function writeAll(value: Readonly<Record<string, unknown>>, writer: PbfWriter): void {
    for (const { name, tag, field } of members) {
      if (value[name] !== undefined) field.write(writer, tag, value[name]);
    }
  }

  return {
    read: (reader) => readUntil(reader, reader.readVarint() + reader.pos),
    write: (writer, tag, value) => writer.writeMessage(tag, writeAll, value),
    decode: (input) => readUntil(new PbfReader(input), input.length),
    encode(value) {
      const writer = new PbfWriter(Buffer.allocUnsafe(512));
      writeAll(value, writer);
      return writer.finish();
    },
  };
}

export function mapOf<T>(value: Field<T>) {
  return repeated(message({ key: [1, text], value: [2, value] }));
}
