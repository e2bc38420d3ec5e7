import { refuse } from "../conversion/refusal.ts";
import { textOfBytes } from "../text/bytes.ts";
import {
  BINARY,
  EXTENSION,
  FALSE,
  type Family,
  FIXED_EXTENSION_1,
  FLOAT_32,
  FLOAT_64,
  SIGNED_8,
  STRING,
  TRUE,
  UNSIGNED_8,
} from "./format.ts";

const TRUNCATED = "the data ends too soon";

export class Reader {
  private offset = 0;

  constructor(private readonly data: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.offset === this.data.length;
  }

  peek(): number {
    return this.data[this.offset] ?? refuse(TRUNCATED);
  }

  byte(): number {
    return this.data[this.offset++] ?? refuse(TRUNCATED);
  }

  /** Steps over `count` bytes, and says where they start. */
  private advance(count: number): number {
    if (this.offset + count > this.data.length) refuse(TRUNCATED);
    this.offset += count;
    return this.offset - count;
  }

  private unsigned(width: number): number {
    let n = 0;
    for (let read = 0; read < width; read++) n = n * 256 + this.byte();
    return n;
  }

  private view(width: number): DataView {
    return new DataView(this.data.buffer, this.data.byteOffset + this.advance(width), width);
  }

  isAt({ shortTag, shortLimit, tag8, tag16 }: Family): boolean {
    const tag = this.peek();
    return (tag >= shortTag && tag < shortTag + shortLimit) || tag === tag8 || tag === tag16 || tag === tag16 + 1;
  }

  header(family: Family): number {
    if (!this.isAt(family)) refuse(`expected ${family.name}`);
    const tag = this.byte();
    const isShort = tag < family.shortTag + family.shortLimit;
    const length = isShort
      ? tag - family.shortTag
      : this.unsigned(tag === family.tag8 ? 1 : tag === family.tag16 ? 2 : 4);
    // Each thing takes at least a byte, so a false length is caught before memory is set aside for it.
    return this.offset + length <= this.data.length ? length : refuse(TRUNCATED);
  }

  string(): string {
    const length = this.header(this.isAt(BINARY) ? BINARY : STRING);
    const start = this.advance(length);
    const ascii = length <= 12 ? this.ascii(start) : undefined;
    return ascii ?? textOfBytes(this.data.subarray(start, this.offset));
  }

  /** For a short string, a call to the decoder costs more than the copying. */
  private ascii(start: number): string | undefined {
    let text = "";
    for (let at = start; at < this.offset; at++) {
      const unit = this.data[at] ?? 0;
      if (unit >= 0x80) return undefined;
      text += String.fromCharCode(unit);
    }
    return text;
  }

  /** Steps over the next string if it is the ASCII text `expected`, without building it. */
  takeString(expected: string): boolean {
    const start = this.offset;
    let matches = this.isAt(STRING) && this.header(STRING) === expected.length;
    for (let at = 0; matches && at < expected.length; at++) {
      const unit = this.byte();
      matches = unit < 0x80 && unit === expected.charCodeAt(at);
    }
    if (!matches) this.offset = start;
    return matches;
  }

  bool(): boolean {
    const tag = this.byte();
    return tag === TRUE || (tag !== FALSE && refuse("expected a bool"));
  }

  get isAtFloat(): boolean {
    return this.peek() === FLOAT_32 || this.peek() === FLOAT_64;
  }

  float(): number {
    return this.byte() === FLOAT_32 ? this.view(4).getFloat32(0) : this.view(8).getFloat64(0);
  }

  integer(): bigint | number {
    const tag = this.byte();
    if (tag < 0x80) return tag;
    if (tag >= 0xe0) return tag - 0x100;
    if (tag < UNSIGNED_8 || tag > SIGNED_8 + 3) refuse("expected a number");
    const isSigned = tag >= SIGNED_8;
    const width = 1 << (tag - (isSigned ? SIGNED_8 : UNSIGNED_8));
    if (width === 8) return isSigned ? this.view(8).getBigInt64(0) : this.view(8).getBigUint64(0);
    const spareBits = 32 - width * 8;
    return isSigned ? (this.unsigned(width) << spareBits) >> spareBits : this.unsigned(width);
  }

  /** Reads an extension, if one is next. */
  extension(): { code: number; body: Reader } | undefined {
    const size = this.peek() - FIXED_EXTENSION_1;
    const isFixed = size >= 0 && size <= 4;
    if (!isFixed && !this.isAt(EXTENSION)) return undefined;
    if (isFixed) this.byte();
    const length = isFixed ? 1 << size : this.header(EXTENSION);
    const code = this.byte();
    return { code, body: new Reader(this.data.subarray(this.advance(length), this.offset)) };
  }
}
