import type { HttpRequest } from "@planwalk/network";
import { md5Of } from "../digest.ts";
import { documentIn, type Exchange, exchangeIn, type Reply } from "../remote/exchange.ts";
import { jsonIn } from "../remote/json-in.ts";
import { type Surroundings, webAddress } from "../settings/kind.ts";
import { type Authorize, authorizerOf } from "./credentials.ts";
import type { Settings } from "./settings.ts";

/** What a request adds to name a key, a generation or a precondition. */
export interface Extras {
  readonly query?: Readonly<Record<string, string>>;
  readonly headers?: Readonly<Record<string, string>>;
}

interface Page {
  readonly items: readonly { readonly name: string }[];
  readonly nextPageToken: string;
}

const GOOGLE = "https://storage.googleapis.com";
const PRECONDITION_FAILED = 412;

/** The objects of one bucket, through Cloud Storage's JSON API. */
export class Bucket {
  readonly name: string;
  readonly server: URL;
  readonly #exchange: Exchange;
  readonly #authorize: Authorize;

  constructor(name: string, settings: Settings, surroundings: Surroundings) {
    const emulator = surroundings.env.STORAGE_EMULATOR_HOST?.replace(/^(?!\w+:\/\/)(?=.)/, "http://");
    this.name = name;
    this.server = webAddress("storage_custom_endpoint", settings.storage_custom_endpoint || emulator || GOOGLE);
    this.#exchange = exchangeIn(surroundings.env);
    this.#authorize = authorizerOf(settings, surroundings, this.#exchange);
  }

  /** Only "no such object" means that there is none: a missing bucket or a stranger's 404 is an error. */
  async get(name: string, extras: Extras = {}): Promise<{ bytes: Buffer; generation: string } | undefined> {
    const reply = await this.#ask(this.#pathOf(name), { ...extras, query: { ...extras.query, alt: "media" } });
    if (isAbsent(reply)) return undefined;
    return { bytes: accepted(reply).body, generation: String(reply.headers["x-goog-generation"]) };
  }

  /** In one request, so no session is left behind. Gives the new generation, or nothing if a precondition fails. */
  async put(name: string, content: string | Uint8Array, { query, headers }: Extras): Promise<string | undefined> {
    const md5Hash = md5Of(content, "base64");
    const boundary = globalThis.crypto.randomUUID();
    const opening = `--${boundary}\r\nContent-Type: application/json\r\n\r\n`;
    const parts = [`${opening}${JSON.stringify({ name, md5Hash })}\r\n${opening}`, content, `\r\n--${boundary}--`];
    const reply = await this.#ask(`/upload${this.#pathOf()}`, {
      method: "POST",
      query: { ...query, uploadType: "multipart" },
      headers: { ...headers, "content-type": `multipart/related; boundary=${boundary}` },
      body: Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part) : part))),
    });
    if (reply.status === PRECONDITION_FAILED && query?.ifGenerationMatch) return undefined;
    const { generation } = documentIn<{ generation: string }>(accepted(reply), name);
    if (!generation) throw new Error("the server did not confirm the upload");
    return generation;
  }

  /** False if there is no such object, or a precondition fails. */
  async delete(name: string, extras: Extras = {}): Promise<boolean> {
    const reply = await this.#ask(this.#pathOf(name), { ...extras, method: "DELETE" });
    if (isAbsent(reply) || reply.status === PRECONDITION_FAILED) return false;
    accepted(reply);
    return true;
  }

  async names(filter: { readonly prefix: string; readonly delimiter?: string }): Promise<readonly string[]> {
    const names: string[] = [];
    let pageToken: string | undefined;
    do {
      const reply = await this.#ask(this.#pathOf(), { query: { ...filter, ...(pageToken && { pageToken }) } });
      const page = documentIn<Page>(accepted(reply), "the bucket's objects");
      for (const { name } of page.items ?? []) names.push(name);
      pageToken = page.nextPageToken;
    } while (pageToken);
    return names;
  }

  #pathOf(name?: string): string {
    return `/storage/v1/b/${encodeURIComponent(this.name)}/o${name ? `/${encodeURIComponent(name)}` : ""}`;
  }

  async #ask(path: string, { query, headers, ...rest }: Extras & Pick<HttpRequest, "method" | "body">): Promise<Reply> {
    const base = this.server.pathname.replace(/(\/storage\/v1)?\/?$/, "");
    const url = new URL(`${base}${path}?${new URLSearchParams(query)}`, this.server);
    return this.#exchange({ ...rest, url, headers: { ...headers, ...(await this.#authorize()) } });
  }
}

function isAbsent({ status, body }: Reply): boolean {
  return status === 404 && body.includes("No such object");
}

function accepted(reply: Reply): Reply {
  if (reply.status < 300) return reply;
  // A refused download is explained in plain text, and anything else in JSON.
  const reason =
    jsonIn<{ error: { message?: string } }>(reply.body)?.error?.message ?? reply.body.toString().slice(0, 400);
  throw new Error(`the server answered with status ${reply.status}${reason && `: ${reason}`}`);
}
