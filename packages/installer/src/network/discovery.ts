import { refuse } from "../refusal.ts";
import { normalHost } from "../settings/settings.ts";
import { type Client, type Credentials, unlessAbsent } from "./client.ts";
import { at, type Document, urlAt } from "./document.ts";

/** The address under which a host offers a service, and what may be sent there. */
interface Service {
  readonly base: URL;
  readonly credentials: Credentials;
}

export type Discover = (host: string, service: "providers.v1" | "modules.v1") => Promise<Service>;

/** Each host is asked once. */
export function discovery(client: Client): Discover {
  const documents = new Map<string, Promise<Document | undefined>>();

  async function ask(host: string): Promise<Document | undefined> {
    const address = `https://${host}/.well-known/terraform.json`;
    const url = URL.canParse(address) ? new URL(address) : refuse(`"${host}" is not a host name.`);
    const configured = client.settings.services.get(normalHost(host));
    return configured ? { url, json: configured } : unlessAbsent(client.document(url));
  }

  return async (host, service) => {
    if (!documents.has(host)) documents.set(host, ask(host));
    const document = await documents.get(host);
    if (!document || at(document.json, service) === undefined) refuse(`${host} offers no "${service}" registry.`);
    const base = urlAt(document, service);
    if (!base.pathname.endsWith("/")) base.pathname += "/";
    // Only the user's own host block can send a token to another server; a server's answer cannot.
    const isRedirectedByUser = client.settings.services.has(normalHost(host));
    return { base, credentials: { tokenOf: isRedirectedByUser ? [normalHost(host), base.host] : [base.host] } };
  };
}
