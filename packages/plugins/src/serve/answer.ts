import type { ServerHttp2Stream } from "node:http2";
import { messageOf } from "@planwalk/diagnostics/internal";
import { frame, PREFIX_LENGTH, UNIMPLEMENTED } from "../wire/grpc.ts";
import type { Route } from "./routes.ts";

const INTERNAL = 13;
const HEADERS = { "content-type": "application/grpc" };

function refuse(stream: ServerHttp2Stream, status: number, message: string): void {
  if (stream.headersSent) stream.destroy();
  if (stream.destroyed) return;
  stream.respond({ ...HEADERS, "grpc-status": status, "grpc-message": encodeURI(message) }, { endStream: true });
}

/** Answers one gRPC call. One without a route is refused at once, since it may be a stream that never ends. */
export function answer(stream: ServerHttp2Stream, route: Route | undefined): void {
  // The caller has gone, and there is no one to tell.
  stream.on("error", () => {});
  if (!route) {
    refuse(stream, UNIMPLEMENTED, "this provider does not have that call");
    return;
  }
  function send(message: Uint8Array): void {
    if (stream.destroyed || stream.writableEnded) return;
    if (!stream.headersSent) stream.respond(HEADERS, { waitForTrailers: true });
    stream.write(frame(message));
  }
  const chunks: Buffer[] = [];
  stream.on("data", (chunk: Buffer) => chunks.push(chunk));
  stream.on("end", () =>
    route(Buffer.concat(chunks).subarray(PREFIX_LENGTH), send).then(
      (reply) => {
        send(reply);
        if (!stream.destroyed) stream.on("wantTrailers", () => stream.sendTrailers({ "grpc-status": 0 })).end();
      },
      (thrown) => refuse(stream, INTERNAL, messageOf(thrown)),
    ),
  );
}
