import { createWriteStream } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { pipeline } from "node:stream/promises";
import { type HttpResponse, mayPass, type Route, send, withRetries } from "@planwalk/network";
import type { Environment, InstallOptions } from "../options.ts";
import { messageOf, Refusal, refuse } from "../refusal.ts";
import { netrcLogin, tokenFor } from "../settings/credentials.ts";
import type { Settings } from "../settings/settings.ts";
import { type Document, parseDocument, resolveUrl, shown } from "./document.ts";

/** Which of the user's credentials a request may carry. */
export type Credentials = "token" | "netrc" | "none";

export interface Answer {
  /** After redirects. */
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

const MOST_REDIRECTS = 10;
const DEFAULT_RETRIES = 3;
const LARGEST_DOCUMENT = 64 * 1024 * 1024;

class Busy extends Refusal {}
class Absent extends Refusal {}

function refusalFor(url: URL, status: number, credentials: Credentials): Refusal {
  const fact = `${shown(url)} answered with status ${status}.`;
  if (status === 404) return new Absent(fact);
  if (status === 429 || status >= 500) return new Busy(fact);
  const needsToken = credentials === "token" && (status === 401 || status === 403);
  const advice = ` Check the token for ${url.host}, in a credentials block or a TF_TOKEN_ variable.`;
  return new Refusal(needsToken ? fact + advice : fact);
}

/** Gives nothing in place of a refusal for status 404. */
export function unlessAbsent<T>(request: Promise<T>): Promise<T | undefined> {
  return request.catch((thrown) => (thrown instanceof Absent ? undefined : Promise.reject(thrown)));
}

/** HTTP for one installation: redirects, retries, and credentials that go to their own host only. */
export class Client {
  readonly settings: Settings;
  readonly #options: InstallOptions;
  readonly #env: Environment;
  readonly #tokens = new Map<string, Promise<string | undefined>>();
  #route: Promise<Route> | undefined;

  constructor(options: InstallOptions, settings: Settings) {
    this.settings = settings;
    this.#options = options;
    this.#env = options.env ?? {};
  }

  read(url: URL, credentials: Credentials): Promise<Answer> {
    return this.#withRetries(url, credentials, async (response, url) => {
      const chunks: Buffer[] = [];
      let length = 0;
      for await (const chunk of response.body) {
        length += chunk.length;
        if (length > LARGEST_DOCUMENT) refuse(`The answer from ${shown(url)} is too long.`);
        chunks.push(chunk);
      }
      return { url, headers: response.headers, body: Buffer.concat(chunks) };
    });
  }

  /** JSON from a registry or a mirror. */
  async document(address: URL): Promise<Document> {
    const { url, body } = await this.read(address, "token");
    return { url, json: parseDocument(body.toString(), shown(url)) };
  }

  download(url: URL, credentials: Credentials, file: string, subject: string): Promise<void> {
    const { onProgress } = this.#options;
    return this.#withRetries(url, credentials, (response) => {
      const total = Number(response.headers["content-length"]) || undefined;
      async function* counted(chunks: AsyncIterable<Buffer>) {
        let received = 0;
        for await (const chunk of chunks) {
          received += chunk.length;
          onProgress?.({ type: "downloading", subject, received, total });
          yield chunk;
        }
      }
      return pipeline(response.body, counted, createWriteStream(file));
    });
  }

  async #withRetries<T>(url: URL, credentials: Credentials, use: (response: HttpResponse, url: URL) => Promise<T>) {
    const { signal } = this.#options;
    const written = this.#env.TF_REGISTRY_DISCOVERY_RETRY ?? "";
    const most = /^\d+$/.test(written) ? Number(written) : DEFAULT_RETRIES;
    const after = (thrown: unknown) => thrown instanceof Busy || mayPass(thrown);
    try {
      return await withRetries({ most, firstPauseSeconds: 0.25, longestPauseSeconds: 16, after, signal }, async () => {
        const arrival = await this.#follow(url, credentials);
        return use(arrival.response, arrival.url);
      });
    } catch (thrown) {
      if (signal?.aborted) refuse("It was interrupted.");
      const code = thrown instanceof Error && "code" in thrown ? String(thrown.code) : undefined;
      throw code ? new Refusal(`Cannot get ${shown(url)}: ${messageOf(thrown) || code}.`) : thrown;
    }
  }

  async #follow(start: URL, credentials: Credentials): Promise<{ response: HttpResponse; url: URL }> {
    const { signal, onProgress } = this.#options;
    this.#route ??= import("./route.ts").then(({ routeOf }) => routeOf(this.#env));
    const route = await this.#route;
    const authorization = await this.#authorization(start, credentials);
    let url = start;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const isOwnHost = authorization !== undefined && url.origin === start.origin;
      const sent = { "user-agent": "Planwalk", ...(isOwnHost && { authorization }) };
      const response = await send({ url, headers: sent, signal }, route);
      const { status, headers } = response;
      onProgress?.({ type: "request", url: shown(url), answer: String(status) });
      if (status >= 200 && status < 300) return { response, url };
      response.body.destroy();
      if (status >= 400 || !headers.location) throw refusalFor(url, status, credentials);
      const next = resolveUrl(headers.location, url);
      if (url.protocol === "https:" && next.protocol !== "https:") refuse(`${shown(url)} redirects to plain HTTP.`);
      url = next;
    }
    return refuse(`${shown(start)} redirects without end.`);
  }

  async #authorization(url: URL, credentials: Credentials): Promise<string | undefined> {
    if (credentials === "netrc") {
      const login = url.username ? undefined : netrcLogin(url, this.#env);
      return login && `Basic ${Buffer.from(login).toString("base64")}`;
    }
    if (credentials === "none" || url.protocol !== "https:") return undefined;
    if (!this.#tokens.has(url.host)) this.#tokens.set(url.host, tokenFor(url.host, this.settings, this.#env));
    const token = await this.#tokens.get(url.host);
    return token ? `Bearer ${token}` : undefined;
  }
}
