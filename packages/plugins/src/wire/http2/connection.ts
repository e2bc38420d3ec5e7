import type { Duplex } from "node:stream";
import * as frames from "./frames.ts";
import { CONNECTION, type Frame, ProtocolError } from "./frames.ts";
import { decodeHeaders, type Headers } from "./hpack.ts";
import { Outbox } from "./outbox.ts";
import { Uploads } from "./uploads.ts";

/** A request, and where its response goes. */
export interface Exchange {
  /** From `encodeHeaders`, and no longer than a frame. */
  readonly headers: Buffer;
  /** Not empty. */
  readonly body: Buffer;
  onData(chunk: Buffer): void;
  /** Called once: with the headers that ended the response, or with nothing if it ended in any other way. */
  onEnd(trailers: Headers | undefined): void;
}

/** The connection and each stream count the data that has come since they last renewed the server's window. */
interface Inflow {
  received: number;
}

interface Stream extends Inflow {
  readonly exchange: Exchange;
}

const PREFACE = "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n";
const CANCEL = 8;
/** Far more than a socket holds, so that a server never waits for it. */
const WINDOW = 4 << 20;
const OUR_SETTINGS: frames.Settings = [
  [frames.SETTING.headerTableSize, 0],
  [frames.SETTING.enablePush, 0],
  [frames.SETTING.initialWindowSize, WINDOW],
];

/** The client's side of an HTTP/2 connection. Once the socket fails or the server errs, every exchange ends. */
export class Connection {
  readonly #outbox: Outbox;
  readonly #uploads: Uploads;
  readonly #inflow: Inflow = { received: 0 };
  readonly #streams = new Map<number, Stream>();
  readonly #waiting: Exchange[] = [];
  /** Unknown until the server's first settings, and a stream beyond it would be refused. */
  #mostStreams: number | undefined;
  #nextId = 1;
  #takesRequests = true;
  /** A block of headers that goes on in the next frame. */
  #unfinishedBlock: { readonly first: Frame; readonly parts: Buffer[] } | undefined;

  constructor(private readonly socket: Duplex) {
    this.#outbox = new Outbox(socket);
    this.#uploads = new Uploads(this.#outbox);
    const split = frames.frameSplitter((frame) => this.#receive(frame));
    socket.on("data", (chunk: Buffer) => {
      try {
        split(chunk);
      } catch (thrown) {
        if (!(thrown instanceof ProtocolError)) throw thrown;
        this.close();
      }
    });
    for (const event of ["end", "error", "close"]) socket.on(event, () => this.close());

    socket.write(PREFACE);
    this.#outbox.add(frames.SETTINGS, 0, CONNECTION, frames.encodeSettings(OUR_SETTINGS));
    this.#outbox.add(frames.WINDOW_UPDATE, 0, CONNECTION, frames.encodeNumber(WINDOW - frames.DEFAULT_WINDOW));
  }

  request(exchange: Exchange): void {
    this.#waiting.push(exchange);
    this.#admit();
  }

  close(): void {
    this.socket.destroy();
    this.#giveUpAfter(0);
  }

  #admit(): void {
    while (!this.#takesRequests || this.#streams.size < (this.#mostStreams ?? 0)) {
      const exchange = this.#waiting.shift();
      if (!exchange) return;
      if (this.#takesRequests) this.#open(exchange);
      else exchange.onEnd(undefined);
    }
  }

  #open(exchange: Exchange): void {
    const id = this.#nextId;
    this.#nextId += 2;
    if (id === frames.LARGEST_ID) this.#takesRequests = false;
    this.#streams.set(id, { exchange, received: 0 });
    this.#outbox.add(frames.HEADERS, frames.END_HEADERS, id, exchange.headers);
    this.#uploads.start(id, exchange.body);
  }

  #end(id: number, trailers?: Headers): void {
    const stream = this.#streams.get(id);
    if (!stream) return;
    this.#streams.delete(id);
    // A server may answer before it has the whole request. The stream then counts against its limit until reset.
    if (this.#uploads.abandon(id)) this.#outbox.add(frames.RST_STREAM, 0, id, frames.encodeNumber(CANCEL));
    stream.exchange.onEnd(trailers);
    this.#admit();
  }

  /** Streams up to `lastId` may still be answered. */
  #giveUpAfter(lastId: number): void {
    this.#takesRequests = false;
    for (const id of this.#streams.keys()) if (id > lastId) this.#abort(id);
    this.#admit();
  }

  /** Ends a stream that the server has dropped, and so must hear no more of. */
  #abort(id: number): void {
    this.#uploads.abandon(id);
    this.#end(id);
  }

  #receive(frame: Frame): void {
    const { type, flags, id, payload } = frame;
    if (this.#mostStreams === undefined && type !== frames.SETTINGS) throw new ProtocolError("Settings come first.");
    if (this.#unfinishedBlock || type === frames.CONTINUATION) this.#continueHeaders(frame);
    else if (type === frames.HEADERS) this.#receiveHeaders(frame);
    else if (type === frames.DATA) this.#receiveData(frame);
    else if (type === frames.WINDOW_UPDATE) this.#uploads.grant(id, frames.decodeNumber(payload));
    else if (type === frames.PING && !(flags & frames.ACK)) this.#outbox.add(type, frames.ACK, CONNECTION, payload);
    else if (type === frames.SETTINGS && !(flags & frames.ACK)) this.#adopt(frames.decodeSettings(payload));
    else if (type === frames.RST_STREAM) this.#abort(id);
    else if (type === frames.GOAWAY) this.#giveUpAfter(frames.decodeNumber(payload));
    else if (type === frames.PUSH_PROMISE) throw new ProtocolError("Pushes are switched off.");
    // The protocol has a client ignore any other frame.
  }

  #receiveHeaders(frame: Frame): void {
    const block = frames.contentOf(frame);
    if (frame.flags & frames.END_HEADERS) this.#takeBlock(frame, block);
    else this.#unfinishedBlock = { first: frame, parts: [block] };
  }

  #continueHeaders({ type, flags, id, payload }: Frame): void {
    const block = this.#unfinishedBlock;
    if (type !== frames.CONTINUATION || id !== block?.first.id) throw new ProtocolError("Headers are interrupted.");
    block.parts.push(payload);
    if (!(flags & frames.END_HEADERS)) return;
    this.#unfinishedBlock = undefined;
    this.#takeBlock(block.first, Buffer.concat(block.parts));
  }

  /** With no table to keep up, a block that nobody asks for needs no decoding. */
  #takeBlock({ flags, id }: Frame, block: Buffer): void {
    if (flags & frames.END_STREAM) this.#end(id, decodeHeaders(block));
  }

  #receiveData(frame: Frame): void {
    const { flags, id, payload } = frame;
    this.#renewWindow(CONNECTION, this.#inflow, payload.length);
    const stream = this.#streams.get(id);
    if (!stream) return;
    stream.exchange.onData(frames.contentOf(frame));
    if (flags & frames.END_STREAM) this.#end(id);
    else this.#renewWindow(id, stream, payload.length);
  }

  #renewWindow(id: number, inflow: Inflow, bytes: number): void {
    inflow.received += bytes;
    if (inflow.received < WINDOW / 2) return;
    this.#outbox.add(frames.WINDOW_UPDATE, 0, id, frames.encodeNumber(inflow.received));
    inflow.received = 0;
  }

  #adopt(settings: frames.Settings): void {
    const values = new Map(settings);
    this.#outbox.add(frames.SETTINGS, frames.ACK, CONNECTION, Buffer.alloc(0));
    const window = values.get(frames.SETTING.initialWindowSize);
    if (window !== undefined) this.#uploads.setInitialWindow(window);
    this.#mostStreams = values.get(frames.SETTING.maxConcurrentStreams) ?? this.#mostStreams ?? Infinity;
    this.#admit();
  }
}
