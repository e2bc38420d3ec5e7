/** Packs bits into bytes, lowest bit first. */
export class BitWriter {
  readonly #bytes: number[] = [];
  #pending = 0;
  #pendingCount = 0;

  /** At most 16 bits at a time. */
  write(bits: number, count: number): void {
    this.#pending |= bits << this.#pendingCount;
    for (this.#pendingCount += count; this.#pendingCount >= 8; this.#pendingCount -= 8) {
      this.#bytes.push(this.#pending & 0xff);
      this.#pending >>>= 8;
    }
  }

  /** Starts on a byte boundary. */
  writeBytes(bytes: Iterable<number>): void {
    this.write(0, (8 - this.#pendingCount) % 8);
    for (const byte of bytes) this.#bytes.push(byte);
  }

  finish(): Uint8Array {
    this.writeBytes([]);
    return Uint8Array.from(this.#bytes);
  }
}
