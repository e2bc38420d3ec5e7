import type { IncomingHttpHeaders } from "node:http";
import {
  authoritiesIn,
  type HttpRequest,
  isBusy,
  mayPass,
  proxiesIn,
  ServerBusy,
  send,
  withRetries,
} from "@planwalk/network";
import type { Environment } from "../settings/kind.ts";
import { jsonIn } from "./json-in.ts";
import { PATIENCE_SECONDS } from "./patience.ts";

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

/** A request and its whole answer. It follows no redirect, and is repeated after a passing fault. */
export type Exchange = (request: HttpRequest) => Promise<Reply>;

const RETRIES = { most: 3, firstPauseSeconds: 0.5, longestPauseSeconds: 8, after: mayPass };

export function exchangeIn(env: Environment): Exchange {
  const route = {
    proxies: proxiesIn(env),
    authorities: authoritiesIn(env),
    tls: {},
    patienceSeconds: PATIENCE_SECONDS,
  };
  return (request) =>
    withRetries(RETRIES, async () => {
      const { status, headers, body } = await send(request, route);
      const bytes = Buffer.concat(await body.toArray());
      if (isBusy(status)) throw new ServerBusy(`${request.url.host} answered with status ${status}`, headers);
      return { status, headers, body: bytes };
    });
}

/** The JSON of a successful answer. */
export function documentIn<Fields extends object>(reply: Reply, subject: string): Partial<Fields> {
  if (reply.status >= 300) throw new Error(`the request for ${subject} got status ${reply.status}`);
  const json = jsonIn<Fields>(reply);
  if (!json) throw new Error(`the answer about ${subject} is not JSON`);
  return json;
}

export function headerEntries({ headers }: Reply): [string, string][] {
  return Object.entries(headers).map(([name, value]) => [name, String(value)]);
}
