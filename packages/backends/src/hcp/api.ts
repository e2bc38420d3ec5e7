import { documentIn, exchangeIn, type Reply } from "../remote/exchange.ts";
import { jsonIn } from "../remote/json-in.ts";
import type { Surroundings } from "../settings/kind.ts";

/** An object of the API, which follows JSON:API. */
export interface Resource<Attributes> {
  readonly id: string;
  readonly attributes: Partial<Attributes>;
  readonly relationships?: Readonly<Record<string, { readonly data?: unknown } | undefined>>;
}

/** The API of HCP Terraform or Terraform Enterprise. */
export interface Api {
  /** `path` starts from the API's own address. The answer may be a refusal. */
  ask(method: string, path: string, body?: object): Promise<Reply>;
  download(address: string): Promise<Buffer>;
}

const SERVICE = "tfe.v2";
const MOST_REDIRECTS = 5;

export function apiOf(host: URL, givenToken: string | undefined, { env, hostSettings }: Surroundings): Api {
  const exchange = exchangeIn(env);
  let service: { readonly base: URL; readonly authorization: string } | undefined;

  async function discover() {
    const own = await hostSettings?.(host.host);
    const token = givenToken || (await own?.token());
    if (!token) {
      const variable = `TF_TOKEN_${host.hostname.replaceAll("-", "__").replaceAll(".", "_")}`;
      throw new Error(`there is no token for ${host.host}. Set ${variable}, or add one to credentials.tfrc.json`);
    }
    const url = new URL("/.well-known/terraform.json", host);
    const services =
      own?.services ?? documentIn<Record<string, string>>(await exchange({ url }), `the services of ${host.host}`);
    const address = services[SERVICE];
    if (typeof address !== "string") throw new Error(`${host.host} does not offer the service ${SERVICE}`);
    const base = new URL(address.replace(/\/?$/, "/"), url);
    // Only the user's own host block can send a token to another server; a server's answer cannot.
    if (!own?.services && base.origin !== host.origin)
      throw new Error(`${host.host} has its API on ${base.host}. Give that as the "hostname"`);
    return { base, authorization: `Bearer ${token.trim()}` };
  }

  return {
    async ask(method, path, body) {
      service ??= await discover();
      const headers = { authorization: service.authorization, "content-type": "application/vnd.api+json" };
      const reply = await exchange({
        url: new URL(path, service.base),
        method,
        headers,
        body: body && JSON.stringify(body),
      });
      if (reply.status === 401) throw new Error(`${host.host} does not accept the token`);
      return reply;
    },
    async download(address) {
      service ??= await discover();
      const { base, authorization } = service;
      let url = new URL(address, base);
      for (let hops = 0; ; hops++) {
        if (url.protocol !== "https:" && url.origin !== base.origin)
          throw new Error("the state is offered without HTTPS");
        const reply = await exchange({
          url,
          headers: url.origin === base.origin ? { authorization } : {},
          acceptsGzip: true,
        });
        const { location } = reply.headers;
        if (reply.status < 300 || !location || hops === MOST_REDIRECTS) return accepted(reply).body;
        url = new URL(location, url);
      }
    },
  };
}

export function accepted(reply: Reply): Reply {
  if (reply.status < 300) return reply;
  const [first] = jsonIn<{ errors: { title?: string; detail?: string }[] }>(reply.body)?.errors ?? [];
  const reason = first?.detail ?? first?.title;
  throw new Error(`the server answered with status ${reply.status}${reason ? `: ${reason}` : ""}`);
}

export function dataIn<Data>(reply: Reply): Data {
  const data = jsonIn<{ data: Data }>(accepted(reply).body)?.data;
  if (!data) throw new Error("the server's answer is not that of the API");
  return data;
}

type Page = { readonly meta: { readonly pagination?: { readonly "next-page"?: number | null } } };

/** Every page of a list. */
export async function listOf<Attributes>(
  api: Api,
  path: string,
  query: Readonly<Record<string, string>>,
): Promise<Resource<Attributes>[]> {
  const all: Resource<Attributes>[] = [];
  for (let page: number | null | undefined = 1; page; ) {
    const reply: Reply = await api.ask(
      "GET",
      `${path}?${new URLSearchParams({ ...query, "page[size]": "100", "page[number]": `${page}` })}`,
    );
    all.push(...dataIn<Resource<Attributes>[]>(reply));
    page = jsonIn<Page>(reply.body)?.meta?.pagination?.["next-page"];
  }
  return all;
}
