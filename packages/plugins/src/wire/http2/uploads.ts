import { CONNECTION, DATA, DEFAULT_WINDOW, END_STREAM, LARGEST_PAYLOAD } from "./frames.ts";
import type { Outbox } from "./outbox.ts";

interface Upload {
  readonly body: Buffer;
  sent: number;
  /** What the server has allowed on this stream, beyond the window that each one starts with. */
  granted: number;
}

/** The bodies of requests, sent as fast as the server's windows allow. */
export class Uploads {
  readonly #unfinished = new Map<number, Upload>();
  #connectionWindow = DEFAULT_WINDOW;
  #initialWindow = DEFAULT_WINDOW;

  constructor(private readonly outbox: Outbox) {}

  /** `body` is not empty. */
  start(id: number, body: Buffer): void {
    const upload = { body, sent: 0, granted: 0 };
    if (!this.#send(id, upload)) this.#unfinished.set(id, upload);
  }

  /** Says whether anything was left to send. */
  abandon(id: number): boolean {
    return this.#unfinished.delete(id);
  }

  grant(id: number, bytes: number): void {
    const upload = this.#unfinished.get(id);
    if (upload) upload.granted += bytes;
    else if (id === CONNECTION) this.#connectionWindow += bytes;
    this.#resume();
  }

  /** Applies to streams that are already open too. */
  setInitialWindow(bytes: number): void {
    this.#initialWindow = bytes;
    this.#resume();
  }

  #resume(): void {
    for (const [id, upload] of this.#unfinished) {
      if (this.#send(id, upload)) this.#unfinished.delete(id);
    }
  }

  /** Says whether it came to the end. */
  #send(id: number, upload: Upload): boolean {
    const { body } = upload;
    const limit = Math.min(body.length, this.#initialWindow + upload.granted, upload.sent + this.#connectionWindow);
    while (upload.sent < limit) {
      const end = Math.min(limit, upload.sent + LARGEST_PAYLOAD);
      this.outbox.add(DATA, end === body.length ? END_STREAM : 0, id, body.subarray(upload.sent, end));
      this.#connectionWindow -= end - upload.sent;
      upload.sent = end;
    }
    return upload.sent === body.length;
  }
}
