import { isBusy, type Retries, type Route, ServerBusy, withRetries } from "@planwalk/network";
import type { LongText } from "@planwalk/values";
import { md5Of } from "../digest.ts";
import { type Reply, wholeReply } from "../remote/exchange.ts";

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

function exchange({ auth, route }: Connection, call: Call, body?: LongText): Promise<Reply> {
  const headers = {
    ...(auth && { authorization: `Basic ${Buffer.from(auth).toString("base64")}` }),
    ...(body !== undefined && { "content-type": "application/json", "content-md5": md5Of(body, "base64") }),
  };
  return wholeReply({ ...call, headers, body, acceptsGzip: true }, route);
}
