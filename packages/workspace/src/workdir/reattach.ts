import { parseProviderSource } from "@planwalk/addrs/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { AttachOptions } from "@planwalk/plugins";
import { isJsonObject, type Json, parseJson } from "@planwalk/values/internal";

/** The running providers that TF_REATTACH_PROVIDERS names, by source. A provider in debug mode prints its value. */
export function reattachedProviders(text = ""): Outcome<ReadonlyMap<string, AttachOptions>> {
  const refuse = (problem: string) => failed([error("Invalid running provider", `TF_REATTACH_PROVIDERS ${problem}.`)]);
  const json = parseJson(text || "{}");
  if (!json.ok || !isJsonObject(json.value)) return refuse("must hold a JSON object");
  const providers = new Map<string, AttachOptions>();
  for (const [name, entry] of Object.entries(json.value)) {
    const source = parseProviderSource(name);
    if (!source.ok) return refuse(`names "${name}", which is no provider's source`);
    const protocol = field(entry, "ProtocolVersion") || 5;
    if (field(entry, "Protocol") !== "grpc" || (protocol !== 5 && protocol !== 6))
      return refuse(`must give "${name}" the Protocol "grpc", in ProtocolVersion 5 or 6`);
    const address = addressOf(field(entry, "Addr"));
    if (!address) return refuse(`must give "${name}" an Addr whose Network is "unix" or "tcp", with its String`);
    providers.set(source.value.text, { source: source.value, protocol, address });
  }
  return ok(providers);
}

/** Go matches the names of fields in any letter case. */
function field(json: Json | undefined, name: string): Json | undefined {
  if (json === undefined || !isJsonObject(json)) return undefined;
  return Object.entries(json).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

function addressOf(json: Json | undefined): AttachOptions["address"] | undefined {
  const [network, text] = [field(json, "Network"), field(json, "String")];
  if (typeof text !== "string" || !text) return undefined;
  if (network === "unix") return { path: text };
  const [, host, port] = /^\[?(.*?)\]?:(\d{1,5})$/.exec(text) ?? [];
  return network === "tcp" && port ? { host: host || "localhost", port: Number(port) } : undefined;
}
