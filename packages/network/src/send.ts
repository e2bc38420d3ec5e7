import type { IncomingHttpHeaders } from "node:http";
import { pipeline, Readable } from "node:stream";
import { dispatcherFor, type Route } from "./connect.ts";
import { loginOf } from "./login.ts";

/** One request. Its method is GET unless it names another. */
export interface HttpRequest {
  /** A login in it is sent, unless the headers have an `authorization`. */
  readonly url: URL;
  /** With its query, in place of the URL's, where `.` and `..` must go out as they are. */
  readonly path?: string;
  readonly method?: string;
  /** By names in lower case. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
  /** Lets the server compress its answer, which is unpacked as it is read. Not for a file that is packed already. */
  readonly acceptsGzip?: boolean;
  readonly signal?: AbortSignal;
}

/** An answer whose body is still to be read. */
export interface HttpResponse {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** To be read to its end, or destroyed. */
  readonly body: Readable;
}

const PIECE_LENGTH = 2 ** 18;

/** One request on a connection of its own, with no redirects and no retries. */
export async function send(request: HttpRequest, route: Route): Promise<HttpResponse> {
  const { url, path = url.pathname + url.search, method = "GET", acceptsGzip, signal } = request;
  const { patienceSeconds } = route;
  const timeout = Math.ceil(patienceSeconds * 1000);
  const dispatcher = await dispatcherFor(url, route, timeout);
  const bytes = typeof request.body === "string" ? Buffer.from(request.body) : request.body;
  const explained = (thrown: Error & { code?: unknown }) => {
    if (String(thrown.code).endsWith("_TIMEOUT")) thrown.message = `nothing came for ${patienceSeconds} seconds`;
    return thrown;
  };
  const answer = dispatcher.request({
    origin: url.origin,
    path,
    method,
    headers: {
      "user-agent": "Planwalk",
      "accept-encoding": acceptsGzip ? "gzip" : undefined,
      authorization: loginOf(url),
      ...request.headers,
      "content-length": bytes?.length.toString(),
    },
    body: bytes && Readable.from(piecesOf(bytes)),
    headersTimeout: timeout,
    bodyTimeout: timeout,
    reset: true,
    signal,
  });
  const { statusCode, headers, body } = await answer.catch((thrown) => Promise.reject(explained(thrown)));
  body.on("error", explained);
  const isPacked = acceptsGzip && /^(x-)?gzip$/i.test(String(headers["content-encoding"]));
  const isEmpty = statusCode === 204 || headers["content-length"] === "0";
  if (!isPacked || isEmpty) return { status: statusCode, headers, body };
  const { createGunzip } = process.getBuiltinModule("node:zlib");
  // A failure of either stream reaches whoever reads the last.
  return { status: statusCode, headers, body: pipeline(body, createGunzip(), () => {}) };
}

/** The wait for an answer starts anew with each piece, so a long upload does not count as silence. */
function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_LENGTH) yield bytes.subarray(at, at + PIECE_LENGTH);
}
