/** Packs bits into bytes, lowest bit first. */
export class BitWriter {
  readonly #bytes: Uint8Array;
  #length = 0;
  #pending = 0;
  #pendingCount = 0;

  constructor(mostBytes: number) {
    this.#bytes = new Uint8Array(mostBytes);
  }

  /** At most 16 bits at a time. */
  write(bits: number, count: number): void {
    this.#pending |= bits << this.#pendingCount;
    for (this.#pendingCount += count; this.#pendingCount >= 8; this.#pendingCount -= 8) {
      this.#bytes[this.#length++] = this.#pending;
      this.#pending >>>= 8;
    }
  }

  /** Starts on a byte boundary. */
  writeBytes(bytes: ArrayLike<number>): void {
    this.write(0, (8 - this.#pendingCount) % 8);
    this.#bytes.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  /** Throws if more was written than there is room for. */
  finish(): Uint8Array {
    this.writeBytes([]);
    return this.#bytes.subarray(0, this.#length);
  }
}
