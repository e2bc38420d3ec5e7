import type { IncomingHttpHeaders } from "node:http";
import {
  authoritiesIn,
  type HttpRequest,
  isBusy,
  mayPass,
  proxiesIn,
  type Route,
  ServerBusy,
  send,
  withRetries,
} from "@planwalk/network";

import type { Environment } from "../settings/kind.ts";
import { jsonIn } from "./json-in.ts";

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** A request and its whole answer. It follows no redirect, and is repeated after a passing fault. */
export type Exchange = (request: HttpRequest) => Promise<Reply>;

const RETRIES = { most: 3, firstPauseSeconds: 0.5, longestPauseSeconds: 8, after: mayPass };

/** How long a server may be silent. */
const PATIENCE_SECONDS = 120;

export function routeIn(env: Environment, tls: Route["tls"] = {}): Route {
  return { proxies: proxiesIn(env), authorities: authoritiesIn(env), tls, patienceSeconds: PATIENCE_SECONDS };
}

export async function wholeReply(request: HttpRequest, route: Route): Promise<Reply> {
  const { status, headers, body } = await send(request, route);
  return { status, headers, body: Buffer.concat(await body.toArray()) };
}

export function exchangeIn(env: Environment): Exchange {
  const route = routeIn(env);
  return (request) =>
    withRetries(RETRIES, async () => {
      const reply = await wholeReply(request, route);
      const { status, headers } = reply;
      if (isBusy(status)) throw new ServerBusy(`${request.url.host} answered with status ${status}`, headers);
      return reply;
    });
}

/** The JSON of a successful answer. */
export function documentIn<Fields extends object>(reply: Reply, subject: string): Partial<Fields> {
  if (reply.status >= 300) throw new Error(`the request for ${subject} got status ${reply.status}`);
  const json = jsonIn<Fields>(reply.body);
  if (!json) throw new Error(`the answer about ${subject} is not JSON`);
  return json;
}

export function headerEntries({ headers }: Reply): [string, string][] {
  return Object.entries(headers).map(([name, value]) => [name, String(value)]);
}
