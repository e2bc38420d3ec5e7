import type { Writable } from "node:stream";
import { encodeFrames, type Frame } from "./frames.ts";

/** Gathers the frames of one tick into one write, which wakes the server once. */
export class Outbox {
  #frames: Frame[] = [];

  constructor(private readonly socket: Writable) {}

  add(type: number, flags: number, id: number, payload: Buffer): void {
    if (this.#frames.push({ type, flags, id, payload }) === 1) process.nextTick(this.#flush);
  }

  readonly #flush = (): void => {
    if (this.socket.writable) this.socket.write(encodeFrames(this.#frames));
    this.#frames = [];
  };
}
