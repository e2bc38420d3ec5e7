import type { TokenCredentialOptions } from "@azure/identity";
import type { IHttpClient } from "@azure/storage-blob";
import { type Exchange, headerEntries, type Reply } from "../remote/exchange.ts";
import { explainAbsence } from "../remote/optional-sdk.ts";

// Azure's two libraries each take a client of their own form. These give both our rules for proxies, trust and retries.

interface SdkRequest {
  readonly url: string;
  readonly method: string;
  readonly body?: unknown;
}

function forward(
  exchange: Exchange,
  { url, method, body }: SdkRequest,
  headers: Record<string, string>,
): Promise<Reply> {
  const content = typeof body === "string" || body instanceof Uint8Array ? body : undefined;
  return exchange({ url: new URL(url), method, headers, body: content ?? (method === "PUT" ? "" : undefined) });
}

export function storageTransport(exchange: Exchange): IHttpClient {
  return {
    async sendRequest(request) {
      const reply = await forward(exchange, request, request.headers.toJson());
      // The library does not export the class of its headers.
      const headers = request.headers.clone();
      for (const name of headers.headerNames()) headers.remove(name);
      for (const [name, value] of headerEntries(reply)) headers.set(name, value);
      const { Readable } = process.getBuiltinModule("node:stream");
      const content = request.streamResponseStatusCodes?.has(reply.status)
        ? { readableStreamBody: Readable.from([reply.body], { objectMode: false }) }
        : { bodyAsText: reply.body.toString() };
      return { request, status: reply.status, headers, ...content };
    },
  };
}

export function loginTransport(exchange: Exchange): TokenCredentialOptions["httpClient"] {
  return {
    async sendRequest(request) {
      const sdk = await import("@azure/core-rest-pipeline").catch(explainAbsence("@azure/core-rest-pipeline"));
      // Left to itself the library asks for a packed answer, and expects its client to unpack that.
      request.headers.delete("accept-encoding");
      const reply = await forward(exchange, request, request.headers.toJSON());
      const headers = sdk.createHttpHeaders(Object.fromEntries(headerEntries(reply)));
      return { request, status: reply.status, headers, bodyAsText: reply.body.toString() };
    },
  };
}
