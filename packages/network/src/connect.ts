import type { ConnectionOptions, SecureContext } from "node:tls";
import type { Dispatcher } from "undici";
import { type Authorities, certificatesOf } from "./authorities.ts";
import { loginOf } from "./login.ts";
import { type Proxies, proxyFor } from "./proxy.ts";

/** How servers are reached. */
export interface Route {
  readonly proxies: Proxies;
  /** Trusted beside Node's own, unless `tls` has a `ca`. */
  readonly authorities?: Authorities;
  readonly tls: Pick<ConnectionOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;
  /** How long a server may be silent. */
  readonly patienceSeconds: number;
}

/** Node gives up one of a name's addresses after 250 ms, which is less than a slow link needs. */
export const PATIENT_DIALLING = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2500 } as const;

/** Reading a few hundred certificates takes longer than a request. */
const contexts = new WeakMap<Route, SecureContext>();

function contextOf(route: Route): SecureContext {
  const { cert, key, ca = route.authorities && certificatesOf(route.authorities) } = route.tls;
  return process.getBuiltinModule("node:tls").createSecureContext({ ca, cert, key });
}

export async function dispatcherFor(url: URL, route: Route, timeout: number): Promise<Dispatcher> {
  const { Agent, ProxyAgent, Socks5ProxyAgent, buildConnector } = await import("undici");
  const proxy = proxyFor(url, route.proxies);
  const dialling = { ...PATIENT_DIALLING, timeout };
  if (url.protocol === "https:" && !contexts.has(route)) contexts.set(route, contextOf(route));
  const { rejectUnauthorized = true } = route.tls;
  const requestTls = { ...dialling, rejectUnauthorized, secureContext: contexts.get(route) };
  if (!proxy) return new Agent({ connect: requestTls });

  if (/^socks/i.test(proxy)) {
    // Under either name it is the proxy that looks up the server's address.
    const options = { connect: buildConnector(dialling), requestTls };
    return new Socks5ProxyAgent(proxy.replace(/^socks5h/i, "socks5"), options);
  }
  const ca = /^https/i.test(proxy) ? route.authorities && certificatesOf(route.authorities) : undefined;
  const token = loginOf(new URL(proxy));
  return new ProxyAgent({ uri: proxy, token, proxyTunnel: false, proxyTls: { ...dialling, ca }, requestTls });
}
