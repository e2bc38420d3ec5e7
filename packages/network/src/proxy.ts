/** The proxy for each scheme, and the hosts that need none. */
export interface Proxies {
  readonly http?: string;
  readonly https?: string;
  /** Hosts, domains and ranges of addresses to reach directly, with commas between. */
  readonly except?: string;
}

/** Those that the usual variables name. */
export function proxiesIn(env: Readonly<Record<string, string | undefined>>): Proxies {
  return {
    http: env.HTTP_PROXY || env.http_proxy,
    https: env.HTTPS_PROXY || env.https_proxy,
    except: env.NO_PROXY || env.no_proxy,
  };
}

/** As in Terraform, this machine is never reached through a proxy. */
export function proxyFor(url: URL, { http, https, except = "" }: Proxies): string | undefined {
  const isSecure = url.protocol === "https:";
  const proxy = isSecure ? https : http;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  if (!proxy || host === "localhost") return undefined;
  const rules = ["127.0.0.0/8", "::1", ...(except.toLowerCase().match(/[^\s,]+/g) ?? [])];
  if (rules.some((rule) => exempts(rule, host, url.port || (isSecure ? "443" : "80")))) return undefined;
  const address = proxy.includes("://") ? proxy : `http://${proxy}`;
  if (/^(https?|socks5h?):/i.test(address) && URL.canParse(address)) return address;
  // The address is not shown, since it may hold a password.
  throw Object.assign(new Error("the proxy is neither an HTTP nor a SOCKS5 address"), { code: "ERR_INVALID_URL" });
}

function exempts(rule: string, host: string, port: string): boolean {
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(rule) ?? [];
  if (network) return isInNetwork(host, network, Number(bits));
  const name = (rule.endsWith(`:${port}`) ? rule.slice(0, -port.length - 1) : rule).replace(/^\[|\]$/g, "");
  return rule === "*" || host === name || host.endsWith(`.${name.replace(/^\*?\./, "")}`);
}

function isInNetwork(address: string, network: string, bits: number): boolean {
  const { BlockList, isIP } = process.getBuiltinModule("node:net");
  const version = isIP(address);
  if (version === 0 || isIP(network) !== version || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? "ipv4" : "ipv6";
  const list = new BlockList();
  list.addSubnet(network, bits, family);
  return list.check(address, family);
}
