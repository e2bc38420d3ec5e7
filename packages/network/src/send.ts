import type { IncomingHttpHeaders } from "node:http";
import { unescape as percentDecoded } from "node:querystring";
import { Readable } from "node:stream";
import type { ConnectionOptions } from "node:tls";
import { type Proxies, proxyFor } from "./proxy.ts";

/** How servers are reached. */
export interface Route {
  readonly proxies: Proxies;
  readonly tls: Pick<ConnectionOptions, "ca" | "cert" | "key" | "rejectUnauthorized" | "secureContext">;
  /** How long a server may be silent. */
  readonly patienceSeconds: number;
}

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
export async function send(request: HttpRequest, { proxies, tls, patienceSeconds }: Route): Promise<HttpResponse> {
  const { url, path = url.pathname + url.search, method = "GET", signal } = request;
  const { Agent, ProxyAgent } = await import("undici");
  const timeout = Math.ceil(patienceSeconds * 1000);
  const proxy = proxyFor(url, proxies);
  const dispatcher = proxy
    ? new ProxyAgent({
        uri: proxy,
        token: loginOf(new URL(proxy)),
        proxyTunnel: false,
        proxyTls: { timeout },
        requestTls: { ...tls, timeout },
      })
    : new Agent({ connect: { ...tls, timeout } });
  const bytes = typeof request.body === "string" ? Buffer.from(request.body) : request.body;
  const explained = (thrown: Error & { code?: unknown }) => {
    if (String(thrown.code).endsWith("_TIMEOUT")) thrown.message = `nothing came for ${patienceSeconds} seconds`;
    return thrown;
  };
  const answer = dispatcher.request({
    origin: url.origin,
    path,
    method,
    headers: { authorization: loginOf(url), ...request.headers, "content-length": bytes?.length.toString() },
    body: bytes && Readable.from(piecesOf(bytes)),
    headersTimeout: timeout,
    bodyTimeout: timeout,
    reset: true,
    signal,
  });
  const { statusCode, headers, body } = await answer.catch((thrown) => Promise.reject(explained(thrown)));
  return { status: statusCode, headers, body: body.on("error", explained) };
}

function loginOf({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64")}`;
}

/** The wait for an answer starts anew with each piece, so a long upload does not count as silence. */
function* piecesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += PIECE_LENGTH) yield bytes.subarray(at, at + PIECE_LENGTH);
}
