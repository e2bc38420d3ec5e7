import type { IncomingHttpHeaders } from "node:http";
import { isBusy, type Retries, type Route, ServerBusy, send as sendOnce, withRetries } from "@planwalk/network";
import type { LongText } from "@planwalk/values";

export interface Connection {
  /** `user:password`. */
  readonly auth?: string;
  readonly route: Route;
  readonly retries: Retries;
}

export interface Call {
  readonly method: string;
  readonly url: URL;
}

export interface Reply {
  readonly status: number;
  readonly body: Buffer;
  readonly headers: IncomingHttpHeaders;
}

const MOST_REDIRECTS = 10;

/** Tries again after a broken connection or a server's passing fault. */
export function send(connection: Connection, call: Call, body?: LongText): Promise<Reply> {
  return withRetries(connection.retries, async () => {
    const reply = await followRedirects(connection, call, body);
    if (isBusy(reply.status)) throw new ServerBusy(`the server answered with status ${reply.status}`, reply.headers);
    return reply;
  });
}

/** The password and the state go only to the configured server, and a write never turns into a read. */
async function followRedirects(connection: Connection, { method, url: first }: Call, body?: LongText): Promise<Reply> {
  let url = first;
  for (let hops = 0; ; hops++) {
    const auth = url.origin === first.origin ? connection.auth : undefined;
    const reply = await exchange({ ...connection, auth }, { method, url }, body);
    const { location } = reply.headers;
    if (!location || reply.status < 301 || reply.status > 308 || hops === MOST_REDIRECTS) return reply;
    url = new URL(location, url);
    if (body !== undefined && (reply.status < 307 || url.origin !== first.origin)) return reply;
  }
}

async function exchange({ auth, route }: Connection, call: Call, body?: LongText): Promise<Reply> {
  const { createHash } = await import("node:crypto");
  const headers = {
    ...(auth && { authorization: `Basic ${Buffer.from(auth).toString("base64")}` }),
    ...(body !== undefined && {
      "content-type": "application/json",
      "content-md5": createHash("md5").update(body).digest("base64"),
    }),
  };
  const response = await sendOnce({ ...call, headers, body, acceptsGzip: true }, route);
  return {
    status: response.status,
    body: Buffer.concat(await response.body.toArray()),
    headers: response.headers,
  };
}
