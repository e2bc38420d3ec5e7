import type { IncomingMessage } from "node:http";
import type { LongText } from "@planwalk/values";
import { agentFor, IDLE_MILLISECONDS, type Proxies, type TlsOptions } from "../remote/agent.ts";

export interface Connection {
  /** `user:password`. */
  readonly auth?: string;
  readonly tls: TlsOptions;
  readonly proxies: Proxies;
  readonly retries: number;
  readonly shortestWaitSeconds: number;
  readonly longestWaitSeconds: number;
}

export interface Call {
  readonly method: string;
  readonly url: URL;
}

export interface Reply {
  readonly status: number;
  readonly body: Buffer;
  readonly location?: string;
}

const MOST_REDIRECTS = 10;

/** Tries again after a broken connection or a server's passing fault, and gives the last reply. */
export async function send(connection: Connection, call: Call, body?: LongText): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    const isLast = attempt >= connection.retries;
    try {
      const reply = await followRedirects(connection, call, body);
      const mayPass = reply.status === 429 || (reply.status >= 500 && reply.status !== 501);
      if (isLast || !mayPass) return reply;
    } catch (thrown) {
      if (isLast) throw thrown;
    }
    const seconds = Math.min(connection.shortestWaitSeconds * 2 ** attempt, connection.longestWaitSeconds);
    await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
  }
}

/** The password and the state go only to the configured server, and a write never turns into a read. */
async function followRedirects(connection: Connection, { method, url: first }: Call, body?: LongText): Promise<Reply> {
  let url = first;
  for (let hops = 0; ; hops++) {
    const auth = url.origin === first.origin ? connection.auth : undefined;
    const reply = await exchange({ ...connection, auth }, { method, url }, body);
    if (!reply.location || reply.status < 301 || reply.status > 308 || hops === MOST_REDIRECTS) return reply;
    url = new URL(reply.location, url);
    if (body !== undefined && (reply.status < 307 || url.origin !== first.origin)) return reply;
  }
}

async function exchange({ auth, tls, proxies }: Connection, { method, url }: Call, body?: LongText): Promise<Reply> {
  const { request } = url.protocol === "https:" ? await import("node:https") : await import("node:http");
  const agent = await agentFor(url, tls, proxies);
  const headers = body === undefined ? {} : await headersFor(body);
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const outgoing = request(
      url,
      { method, headers, agent, timeout: IDLE_MILLISECONDS, ...(auth && { auth }) },
      resolve,
    );
    outgoing.on("timeout", () => outgoing.destroy(new Error("the server stopped answering")));
    outgoing.on("error", reject).end(body);
  });
  const received = Buffer.concat(await response.toArray());
  return { status: response.statusCode ?? 0, body: received, location: response.headers.location };
}

async function headersFor(body: LongText): Promise<Record<string, string | number>> {
  const { createHash } = await import("node:crypto");
  return {
    "Content-Type": "application/json",
    "Content-Length": Buffer.byteLength(body),
    "Content-MD5": createHash("md5").update(body).digest("base64"),
  };
}
