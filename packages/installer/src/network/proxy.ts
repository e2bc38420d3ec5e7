import { BlockList, isIP } from "node:net";
import type { Environment } from "../options.ts";
import { refuse } from "../refusal.ts";

function isInNetwork(address: string, network: string, bits: number): boolean {
  const version = isIP(address);
  if (version === 0 || isIP(network) !== version || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const list = new BlockList();
  list.addSubnet(network, bits, family);
  return list.check(address, family);
}

function exempts(rule: string, host: string, port: string): boolean {
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(rule) ?? [];
  if (network) return isInNetwork(host, network, Number(bits));
  const name = rule.endsWith(`:${port}`) ? rule.slice(0, -port.length - 1) : rule;
  return rule === "*" || host === name || host.endsWith(`.${name.replace(/^\*?\./, "")}`);
}

/** The proxy that the usual variables name for an address. This machine itself is always reached directly. */
export function proxyFor(url: URL, env: Environment): string | undefined {
  const isSecure = url.protocol === "https:";
  const proxy = isSecure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (!proxy || host === "localhost") return undefined;
  const rules = ["127.0.0.0/8", "::1", ...((env.NO_PROXY || env.no_proxy)?.toLowerCase().match(/[^\s,]+/g) ?? [])];
  if (rules.some((rule) => exempts(rule, host, url.port || (isSecure ? "443" : "80")))) return undefined;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  return /^https?:/i.test(address) && URL.canParse(address) ? address : refuse("The proxy is not an HTTP address.");
}
