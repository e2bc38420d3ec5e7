import type { ClientHttp2Session, ClientHttp2Stream, IncomingHttpHeaders } from "node:http2";
import type { Duplex } from "node:stream";

export const UNIMPLEMENTED = 12;

export type Answer =
  | { readonly kind: "reply"; readonly bytes: Uint8Array }
  | { readonly kind: "refused"; readonly status: number; readonly message: string }
  | { readonly kind: "lost" };

/** As much of gRPC as plugins need. It keeps the program alive only while a call is in flight. */
export interface Channel {
  call(path: string, request: Uint8Array): Promise<Answer>;
  /** Sends an empty request, and throws away whatever comes back, for as long as it comes. */
  drain(path: string): void;
  close(): void;
}

const PREFIX_LENGTH = 5;
const WINDOW = 64 << 20;
const LOST: Answer = { kind: "lost" };

export function frame(payload: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(PREFIX_LENGTH + payload.length);
  framed[0] = 0;
  framed.writeUInt32BE(payload.length, 1);
  framed.set(payload, PREFIX_LENGTH);
  return framed;
}

export function openChannel(http2: typeof import("node:http2"), socket: Duplex): Channel {
  const session = http2.connect("http://localhost", {
    createConnection: () => socket,
    // The defaults stall on a schema or a state of megabytes, and refuse one of more than ten.
    settings: { initialWindowSize: WINDOW },
    maxSessionMemory: 4096,
  });
  session.once("connect", () => session.destroyed || session.setLocalWindowSize(WINDOW));
  session.on("error", endsItsStreams);
  session.unref();
  let inFlight = 0;

  return {
    call: (path, request) =>
      new Promise((resolve) => {
        const stream = send(session, path, request);
        if (!stream) return resolve(LOST);
        if (inFlight++ === 0) session.ref();
        receive(stream, (answer) => {
          if (--inFlight === 0) session.unref();
          resolve(answer);
        });
      }),
    drain: (path) => void send(session, path, new Uint8Array())?.resume(),
    close: () => session.destroy(),
  };
}

/** An error needs no handling of its own: the streams that it affects close without a status. */
function endsItsStreams(): void {}

function send(session: ClientHttp2Session, path: string, request: Uint8Array): ClientHttp2Stream | undefined {
  if (session.destroyed || session.closed) return undefined;
  const stream = session.request({
    ":method": "POST",
    ":path": path,
    "content-type": "application/grpc",
    te: "trailers",
  });
  stream.on("error", endsItsStreams);
  stream.end(frame(request));
  return stream;
}

function receive(stream: ClientHttp2Stream, done: (answer: Answer) => void): void {
  const chunks: Buffer[] = [];
  let last: IncomingHttpHeaders = {};
  // A refusal has no body, and then its status comes in the first headers.
  const keep = (headers: IncomingHttpHeaders) => {
    last = headers;
  };
  stream.on("response", keep);
  stream.on("trailers", keep);
  stream.on("data", (chunk: Buffer) => chunks.push(chunk));
  stream.on("close", () => done(answerOf(last, Buffer.concat(chunks))));
}

function answerOf(headers: IncomingHttpHeaders, body: Buffer): Answer {
  if (headers["grpc-status"] === undefined) return LOST;
  const status = Number(headers["grpc-status"]);
  if (status !== 0) return { kind: "refused", status, message: percentDecoded(String(headers["grpc-message"] ?? "")) };
  const length = body.length - PREFIX_LENGTH;
  if (length < 0 || body[0] !== 0 || body.readUInt32BE(1) !== length) return LOST;
  return { kind: "reply", bytes: new Uint8Array(body.buffer, body.byteOffset + PREFIX_LENGTH, length) };
}

function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}
