import { createWriteStream } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { pipeline } from "node:stream/promises";
import { messageOf } from "@planwalk/diagnostics/internal";
import {
  authoritiesIn,
  type HttpResponse,
  isBusy,
  mayPass,
  proxiesIn,
  type Route,
  ServerBusy,
  send,
  withRetries,
} from "@planwalk/network";
import type { Environment, InstallOptions } from "../options.ts";
import { CannotInstall, refuse } from "../refusal.ts";
import { netrcLogin, tokenFor } from "../settings/credentials.ts";
import type { Settings } from "../settings/settings.ts";
import { type Document, parseDocument, resolveUrl, shown } from "./document.ts";

/** Which of the user's credentials a request may carry. A token is that of the first of the hosts to have one. */
export type Credentials = { readonly tokenOf: readonly string[] } | "netrc" | "none";

export interface Answer {
  /** After redirects. */
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
  readonly body: Buffer;
}

interface Request {
  readonly url: URL;
  readonly credentials: Credentials;
  readonly acceptsGzip: boolean;
}

const MOST_REDIRECTS = 10;
const DEFAULT_RETRIES = 3;
const DEFAULT_PATIENCE_SECONDS = 30;
const LARGEST_DOCUMENT = 64 * 1024 * 1024;

class Absent extends CannotInstall {}

function refusalFor(url: URL, { status, headers }: HttpResponse, credentials: Credentials): Error {
  const fact = `${shown(url)} answered with status ${status}.`;
  if (status === 404) return new Absent(fact);
  if (isBusy(status)) return new ServerBusy(fact, headers);
  if (typeof credentials === "string" || (status !== 401 && status !== 403)) return new CannotInstall(fact);
  return new CannotInstall(
    `${fact} Check the token for ${credentials.tokenOf[0]}, in a credentials block or a TF_TOKEN_ variable.`,
  );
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
  readonly #route: Route;

  constructor(options: InstallOptions, settings: Settings) {
    this.settings = settings;
    this.#options = options;
    this.#env = options.env ?? {};
    const seconds = Number(this.#env.TF_REGISTRY_CLIENT_TIMEOUT);
    const patienceSeconds = seconds > 0 ? seconds : DEFAULT_PATIENCE_SECONDS;
    this.#route = { proxies: proxiesIn(this.#env), authorities: authoritiesIn(this.#env), tls: {}, patienceSeconds };
  }

  /** OpenTofu's registry lists providers whose authors have given it no key. For those, its checksums over TLS are all there is. */
  acceptsUnsigned(host: string): boolean {
    const { dialect } = this.#options;
    return (
      dialect?.name === "opentofu" && host === dialect.registry && this.#env.OPENTOFU_ENFORCE_GPG_VALIDATION !== "true"
    );
  }

  read(url: URL, credentials: Credentials): Promise<Answer> {
    return this.#withRetries({ url, credentials, acceptsGzip: true }, async (response, url) => {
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
  async document(address: URL, credentials: Credentials = { tokenOf: [address.host] }): Promise<Document> {
    const { url, body } = await this.read(address, credentials);
    return { url, json: parseDocument(body.toString(), shown(url)) };
  }

  download(url: URL, credentials: Credentials, file: string, subject: string): Promise<void> {
    const { onProgress } = this.#options;
    return this.#withRetries({ url, credentials, acceptsGzip: false }, (response) => {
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

  async #withRetries<T>(request: Request, use: (response: HttpResponse, url: URL) => Promise<T>) {
    const { signal } = this.#options;
    const written = this.#env.TF_REGISTRY_DISCOVERY_RETRY ?? "";
    const most = /^\d+$/.test(written) ? Number(written) : DEFAULT_RETRIES;
    try {
      return await withRetries(
        { most, firstPauseSeconds: 0.25, longestPauseSeconds: 16, after: mayPass, signal },
        async () => {
          const arrival = await this.#follow(request);
          return use(arrival.response, arrival.url);
        },
      );
    } catch (thrown) {
      if (signal?.aborted) refuse("It was interrupted.");
      if (thrown instanceof ServerBusy) refuse(thrown.message);
      const code = thrown instanceof Error && "code" in thrown ? String(thrown.code) : undefined;
      throw code ? new CannotInstall(`Cannot get ${shown(request.url)}: ${messageOf(thrown) || code}.`) : thrown;
    }
  }

  async #follow({ url: start, credentials, acceptsGzip }: Request): Promise<{ response: HttpResponse; url: URL }> {
    const { signal, onProgress } = this.#options;
    const authorization = await this.#authorization(start, credentials);
    let url = start;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const isOwnHost = authorization !== undefined && url.origin === start.origin;
      const response = await send(
        { url, headers: isOwnHost ? { authorization } : {}, acceptsGzip, signal },
        this.#route,
      );
      const { status, headers } = response;
      onProgress?.({ type: "request", url: shown(url), answer: String(status) });
      if (status >= 200 && status < 300) return { response, url };
      response.body.destroy();
      if (status >= 400 || !headers.location) throw refusalFor(url, response, credentials);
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
    for (const host of credentials.tokenOf) {
      if (!this.#tokens.has(host)) this.#tokens.set(host, tokenFor(host, this.settings, this.#env));
      const token = await this.#tokens.get(host);
      if (token) return `Bearer ${token}`;
    }
    return undefined;
  }
}
