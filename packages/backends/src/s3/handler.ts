import { readFileSync } from "node:fs";
import { type HttpResponse, mayPass, type Route, send } from "@planwalk/network";
import { routeIn } from "../remote/exchange.ts";
import { filePath } from "../remote/file-path.ts";
import type { Surroundings } from "../settings/kind.ts";
import type { Settings } from "./settings.ts";

interface SdkRequest {
  readonly protocol: string;
  readonly hostname: string;
  readonly port?: number;
  readonly method: string;
  readonly path: string;
  readonly query?: Readonly<Record<string, string>>;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string | Uint8Array;
}

/** What the SDK's clients send their requests through. */
export interface Handler {
  handle(request: SdkRequest): Promise<{ response: Omit<HttpResponse, "status"> & { statusCode: number } }>;
}

function routeOf(settings: Settings, surroundings: Surroundings): Route {
  const ca = settings.custom_ca_bundle && readFileSync(filePath(settings.custom_ca_bundle, surroundings));
  const { proxies: inherited, ...route } = routeIn(surroundings.env, {
    ...(ca && { ca }),
    rejectUnauthorized: !settings.insecure,
  });
  const proxies = {
    http: settings.http_proxy ?? inherited.http,
    https: settings.https_proxy ?? inherited.https ?? settings.http_proxy,
    except: settings.no_proxy ?? inherited.except,
  };
  return { ...route, proxies };
}

export function handlerOf(settings: Settings, surroundings: Surroundings): Handler {
  let route: Route | undefined;
  return {
    async handle({ protocol, hostname, port, method, path, query = {}, headers, body }) {
      route ??= routeOf(settings, surroundings);
      const search = new URLSearchParams(query).toString().replaceAll("+", "%20");
      // undici cannot wait for a "100 Continue", and that header is never signed.
      const sent = Object.entries(headers).filter(([name]) => name !== "Expect");
      const request = {
        url: new URL(`${protocol}//${hostname}:${port ?? ""}`),
        path: search ? `${path}?${search}` : path,
        method,
        headers: Object.fromEntries(sent.map(([name, value]) => [name.toLowerCase(), value])),
        body,
      };
      const { status, ...response } = await send(request, route).catch((thrown) => {
        // By this name the SDK knows to try again.
        throw mayPass(thrown) ? Object.assign(thrown, { name: "TimeoutError" }) : thrown;
      });
      return { response: { ...response, statusCode: status } };
    },
  };
}
