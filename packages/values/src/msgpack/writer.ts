import { bytesOfText } from "../text/bytes.ts";
import { type Family, FLOAT_64, SIGNED_8, STRING, UNSIGNED_8 } from "./format.ts";

const scratch = new DataView(new ArrayBuffer(8));
const scratchBytes = new Uint8Array(scratch.buffer);

const FIRST_SIZE = 4096;

/** To get a buffer costs more than to encode a small value, so a finished writer leaves its own to the next. */
let spare: Uint8Array | undefined;

export class Writer {
  private buffer = spare ?? new Uint8Array(FIRST_SIZE);
  private length = 0;

  constructor() {
    spare = undefined;
  }

  /** The writer's last use. */
  finish(): Uint8Array {
    if (this.buffer.length > FIRST_SIZE) return this.buffer.subarray(0, this.length);
    spare = this.buffer;
    return this.buffer.slice(0, this.length);
  }

  private reserve(count: number): void {
    if (this.length + count <= this.buffer.length) return;
    const larger = new Uint8Array((this.length + count) * 2);
    larger.set(this.buffer);
    this.buffer = larger;
  }

  byte(byte: number): void {
    this.reserve(1);
    this.buffer[this.length++] = byte;
  }

  bytes(bytes: Uint8Array): void {
    this.reserve(bytes.length);
    this.buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  private tagged(tag: number, integer: number, width: number): void {
    this.byte(tag);
    for (let shift = (width - 1) * 8; shift >= 0; shift -= 8) this.byte(integer >> shift);
  }

  header({ shortTag, shortLimit, tag8, tag16 }: Family, length: number): void {
    if (length < shortLimit) this.byte(shortTag + length);
    else if (tag8 !== undefined && length < 0x100) this.tagged(tag8, length, 1);
    else if (length < 0x10000) this.tagged(tag16, length, 2);
    else this.tagged(tag16 + 1, length, 4);
  }

  string(text: string): void {
    // Most strings are short ASCII, for which a call to the encoder costs more than the copying.
    if (text.length < 64 && this.ascii(text)) return;
    const bytes = bytesOfText(text);
    this.header(STRING, bytes.length);
    this.bytes(bytes);
  }

  private ascii(text: string): boolean {
    const start = this.length;
    this.header(STRING, text.length);
    this.reserve(text.length);
    let allBits = 0;
    for (let at = 0; at < text.length; at++) {
      const unit = text.charCodeAt(at);
      allBits |= unit;
      this.buffer[this.length++] = unit;
    }
    if (allBits >= 0x80) this.length = start;
    return allBits < 0x80;
  }

  /** A safe integer, in the fewest bytes. */
  integer(n: number): void {
    const reach = n < 0 ? -2 * n - 1 : n;
    const size = reach < 0x100 ? 0 : reach < 0x10000 ? 1 : 2;
    if (n >= -32 && n < 0x80) this.byte(n);
    else if (reach >= 2 ** 32) this.integer64(BigInt(n));
    else this.tagged((n < 0 ? SIGNED_8 : UNSIGNED_8) + size, n, 1 << size);
  }

  integer64(n: bigint): void {
    this.byte((n < 0n ? SIGNED_8 : UNSIGNED_8) + 3);
    scratch.setBigInt64(0, n);
    this.bytes(scratchBytes);
  }

  double(n: number): void {
    this.byte(FLOAT_64);
    scratch.setFloat64(0, n);
    this.bytes(scratchBytes);
  }
}
