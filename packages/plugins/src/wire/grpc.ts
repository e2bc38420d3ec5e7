import { connect, type IncomingHttpHeaders } from "node:http2";
import type { Socket } from "node:net";

export const UNIMPLEMENTED = 12;

export type Answer =
  | { readonly kind: "reply"; readonly bytes: Uint8Array }
  | { readonly kind: "refused"; readonly status: number; readonly message: string }
  /** The call ended without a whole reply, but the connection lives on. */
  | { readonly kind: "broken" }
  | { readonly kind: "lost" };

/** As much of gRPC as plugins need. It keeps the program alive only while a call is in flight. */
export interface Channel {
  /** With `isInterim`, the reply is a stream. That hears each message as it comes, and the first that it refuses is the answer. */
  call(path: string, request: Uint8Array, isInterim?: (message: Uint8Array) => boolean): Promise<Answer>;
  /** Sends an empty request, and throws away whatever comes back, for as long as it comes. */
  drain(path: string): void;
  close(): void;
}

export const PREFIX_LENGTH = 5;
const LOST: Answer = { kind: "lost" };
const BROKEN: Answer = { kind: "broken" };
/** Far more than a socket holds, so that a server never waits for it. */
const WINDOW = 4 << 20;

export function frame(payload: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(PREFIX_LENGTH + payload.length);
  framed[0] = 0;
  framed.writeUInt32BE(payload.length, 1);
  framed.set(payload, PREFIX_LENGTH);
  return framed;
}

export function openChannel(socket: Socket): Channel {
  const session = connect("http://localhost", {
    createConnection: () => socket,
    settings: { enablePush: false, initialWindowSize: WINDOW },
    // In megabytes. Past it Node would refuse calls, and one object alone may be larger than its default.
    maxSessionMemory: 2 ** 20,
    // Until the server has named its limit, beyond which it would refuse a call.
    peerMaxConcurrentStreams: 1,
  });
  // An error of the session or of a stream closes the stream, and is told by what the stream lacks then.
  session.on("error", () => {}).on("connect", () => session.setLocalWindowSize(WINDOW));
  session.unref();
  const isLost = () => session.closed || session.destroyed;
  let inFlight = 0;

  function open(path: string, request: Uint8Array) {
    const headers = { ":method": "POST", ":path": path, "content-type": "application/grpc", te: "trailers" };
    return session
      .request(headers)
      .on("error", () => {})
      .end(frame(request));
  }

  return {
    call: (path, request, isInterim) =>
      new Promise((resolve) => {
        if (isLost()) return resolve(LOST);
        if (inFlight++ === 0) session.ref();
        const chunks: Buffer[] = [];
        let lastHeaders: IncomingHttpHeaders = {};
        const keep = (headers: IncomingHttpHeaders) => {
          lastHeaders = headers;
        };
        const stream = open(path, request).on("response", keep).on("trailers", keep);
        stream.on("data", (chunk: Buffer) => {
          chunks.push(chunk);
          if (isInterim) chunks.push(afterInterim(Buffer.concat(chunks.splice(0)), isInterim));
        });
        stream.on("close", () => {
          if (--inFlight === 0) session.unref();
          const answer = answerOf(lastHeaders, Buffer.concat(chunks));
          resolve(answer === BROKEN && isLost() ? LOST : answer);
        });
      }),
    drain(path) {
      if (!isLost()) open(path, new Uint8Array()).resume();
    },
    close: () => session.destroy(),
  };
}

function afterInterim(bytes: Buffer, isInterim: (message: Uint8Array) => boolean): Buffer {
  let rest = bytes;
  while (rest.length >= PREFIX_LENGTH) {
    const end = PREFIX_LENGTH + rest.readUInt32BE(1);
    if (rest.length < end || !isInterim(rest.subarray(PREFIX_LENGTH, end))) break;
    rest = rest.subarray(end);
  }
  return rest;
}

function answerOf(trailers: IncomingHttpHeaders, body: Buffer): Answer {
  const code = trailers["grpc-status"];
  if (!code) return BROKEN;
  const status = Number(code);
  if (status !== 0) return { kind: "refused", status, message: percentDecoded(String(trailers["grpc-message"] ?? "")) };
  const length = body.length - PREFIX_LENGTH;
  if (length < 0 || body[0] !== 0 || body.readUInt32BE(1) !== length) return BROKEN;
  return { kind: "reply", bytes: new Uint8Array(body.buffer, body.byteOffset + PREFIX_LENGTH, length) };
}

/** Node gives a header as one character for each byte. */
function percentDecoded(text: string): string {
  const bytes = text.replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
  return Buffer.from(bytes, "latin1").toString();
}
