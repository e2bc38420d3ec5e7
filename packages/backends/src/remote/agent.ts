import type { Agent } from "node:http";
import type { ConnectionOptions } from "node:tls";
import type { Environment } from "../settings/kind.ts";

export type TlsOptions = Pick<ConnectionOptions, "ca" | "cert" | "key" | "rejectUnauthorized">;

export interface Proxies {
  readonly http?: string;
  readonly https?: string;
  /** Hosts, domains and IPv4 ranges to reach directly, with commas between. */
  readonly except?: string;
}

export const IDLE_MILLISECONDS = 120_000;

export function proxiesIn(env: Environment): Proxies {
  return {
    http: env.HTTP_PROXY || env.http_proxy,
    https: env.HTTPS_PROXY || env.https_proxy,
    except: env.NO_PROXY || env.no_proxy,
  };
}

/** As in Terraform, this machine is never reached through a proxy. */
export function proxyFor(url: URL, { http, https, except = "" }: Proxies): string | undefined {
  const proxy = url.protocol === "https:" ? https : http;
  if (!proxy || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)) return undefined;
  if (except.split(",").some((entry) => covers(entry.trim().toLowerCase(), url))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

function covers(entry: string, { hostname, port, protocol }: URL): boolean {
  if (entry === "" || entry === "*") return entry === "*";
  const [network = "", bits] = entry.split("/");
  if (bits !== undefined) {
    const prefix = (address: string) =>
      Math.floor(address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0) / 2 ** (32 - Number(bits)));
    return prefix(network) === prefix(hostname);
  }
  const pattern = entry.replace(/^\*\./, ".");
  const suffix = pattern.startsWith(".") ? pattern : `.${pattern}`;
  const withPort = `${hostname}:${port || (protocol === "https:" ? 443 : 80)}`;
  return [hostname, withPort].some((name) => name === pattern || name.endsWith(suffix));
}

/** An agent logs its address under `DEBUG` when it is made, so the login is put in afterwards. */
function loggedIn<A extends { readonly proxy: URL }>(ProxyAgent: new (address: string) => A, proxy: string): A {
  const { origin, username, password } = new URL(proxy);
  const agent = new ProxyAgent(origin);
  Object.assign(agent.proxy, { username, password });
  return agent;
}

/** The agent's own way to connect logs the whole request under `DEBUG`. A request with `Expect` cannot do without it. */
async function plainAgentThrough(proxy: string): Promise<Agent> {
  const agent = loggedIn((await import("http-proxy-agent")).HttpProxyAgent, proxy);
  const [net, tls] = await Promise.all([import("node:net"), import("node:tls")]);
  const { connectOpts } = agent;
  agent.connect = async () => (agent.proxy.protocol === "https:" ? tls.connect(connectOpts) : net.connect(connectOpts));
  return agent;
}

export async function agentFor(url: URL, tls: TlsOptions, proxies: Proxies): Promise<Agent> {
  const proxy = proxyFor(url, proxies);
  if (url.protocol === "http:") return proxy ? plainAgentThrough(proxy) : new (await import("node:http")).Agent();
  if (!proxy) return new (await import("node:https")).Agent(tls);
  const agent = loggedIn((await import("https-proxy-agent")).HttpsProxyAgent, proxy);
  // The constructor's options are for the connection to the proxy, and these are for the one inside the tunnel.
  const connect = agent.connect.bind(agent);
  agent.connect = (request, options) => connect(request, { ...options, ...tls });
  return agent;
}
