import type { Socket } from "node:net";
import { Connection } from "./http2/connection.ts";
import { encodeHeaders, type Headers } from "./http2/hpack.ts";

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
const LOST: Answer = { kind: "lost" };

export function frame(payload: Uint8Array): Buffer {
  const framed = Buffer.allocUnsafe(PREFIX_LENGTH + payload.length);
  framed[0] = 0;
  framed.writeUInt32BE(payload.length, 1);
  framed.set(payload, PREFIX_LENGTH);
  return framed;
}

export function openChannel(socket: Socket): Channel {
  const connection = new Connection(socket);
  socket.unref();
  let inFlight = 0;

  return {
    call: (path, request) =>
      new Promise((resolve) => {
        if (socket.destroyed) return resolve(LOST);
        if (inFlight++ === 0) socket.ref();
        const chunks: Buffer[] = [];
        connection.request({
          headers: headersFor(path),
          body: frame(request),
          onData: (chunk) => chunks.push(chunk),
          onEnd(trailers) {
            if (--inFlight === 0) socket.unref();
            resolve(answerOf(trailers, Buffer.concat(chunks)));
          },
        });
      }),
    drain: (path) =>
      connection.request({ headers: headersFor(path), body: frame(new Uint8Array()), onData() {}, onEnd() {} }),
    close: () => connection.close(),
  };
}

const headersByPath = new Map<string, Buffer>();

function headersFor(path: string): Buffer {
  let headers = headersByPath.get(path);
  if (!headers) {
    headers = encodeHeaders({
      ":method": "POST",
      ":scheme": "http",
      ":authority": "localhost",
      ":path": path,
      "content-type": "application/grpc",
      te: "trailers",
    });
    headersByPath.set(path, headers);
  }
  return headers;
}

function answerOf(trailers: Headers | undefined, body: Buffer): Answer {
  const code = trailers?.get("grpc-status");
  if (!code) return LOST;
  const status = Number(code);
  if (status !== 0) return { kind: "refused", status, message: percentDecoded(trailers?.get("grpc-message") ?? "") };
  const length = body.length - PREFIX_LENGTH;
  if (length < 0 || body[0] !== 0 || body.readUInt32BE(1) !== length) return LOST;
  return { kind: "reply", bytes: new Uint8Array(body.buffer, body.byteOffset + PREFIX_LENGTH, length) };
}

function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}
