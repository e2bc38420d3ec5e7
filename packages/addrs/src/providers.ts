import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { formatKey } from "./keys.ts";
import { type ModulePath, within } from "./modules.ts";
import { invalidAddress, scanSteps } from "./scan.ts";
import { splitOffModule } from "./targets.ts";

/** Which provider: `HOST/NAMESPACE/TYPE`. */
export interface ProviderSource {
  readonly host: string;
  readonly namespace: string;
  readonly type: string;
  readonly text: string;
}

/** One configuration of a provider. Its text is what state files hold. */
export interface ProviderAddress {
  readonly module: ModulePath;
  readonly source: ProviderSource;
  readonly alias?: string;
  /** Which instance, if its block has `for_each`. */
  readonly key?: string;
  readonly text: string;
}

const DEFAULT_HOST = "registry.terraform.io";
const DEFAULT_NAMESPACE = "hashicorp";
/** Found in states from before providers had namespaces. */
const LEGACY_NAMESPACE = "-";

function providerSource(host: string, namespace: string, type: string): ProviderSource {
  return { host, namespace, type, text: `${host}/${namespace}/${type}` };
}

/** The provider of `terraform_data` and `terraform_remote_state`. */
export const BUILTIN_PROVIDER: ProviderSource = providerSource("terraform.io", "builtin", "terraform");

/** The provider that a local name means when `required_providers` gives it no source. */
export function defaultProvider(type: string, registry = DEFAULT_HOST): ProviderSource {
  if (type === BUILTIN_PROVIDER.type) return BUILTIN_PROVIDER;
  return providerSource(registry, DEFAULT_NAMESPACE, type.toLowerCase());
}

/** Whether the text can be a provider's namespace, type or local name, letter case aside. */
export function isProviderName(text: string): boolean {
  return /^[a-z\d]+(?:-[a-z\d]+)*$/i.test(text) || /^[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*$/u.test(text);
}

function normalHost(text: string): string | undefined {
  const [, name, port = "443"] = /^([^:]+)(?::(\d+))?$/.exec(text) ?? [];
  const labelsAreValid = name?.split(".").every((label) => isProviderName(label.replace(/(?<!^xn)--+/, "-")));
  if (!labelsAreValid || Number(port) > 65535) return undefined;
  return Number(port) === 443 ? name : `${name}:${Number(port)}`;
}

/** Reads `[[HOST/]NAMESPACE/]TYPE`, in any letter case. */
export function parseProviderSource(text: string, registry = DEFAULT_HOST): Outcome<ProviderSource> {
  const refuse = (reason: string) =>
    failed([error("Invalid provider source", `${JSON.stringify(text)} does not name a provider. ${reason}`)]);
  const parts = text.toLowerCase().normalize("NFC").split("/");
  if (parts.length > 3 || parts.includes("")) return refuse("Write NAMESPACE/TYPE or HOST/NAMESPACE/TYPE.");

  const [type = "", namespace, writtenHost = registry] = parts.reverse();
  const nameRule = "consists of letters and digits, with single dashes between them.";
  if (!isProviderName(type)) return refuse(`A type ${nameRule}`);
  if (namespace === undefined) return ok(providerSource(registry, DEFAULT_NAMESPACE, type));

  const host = normalHost(writtenHost);
  if (host === undefined) return refuse(`"${writtenHost}" is not a host name.`);
  const isLegacy = namespace === LEGACY_NAMESPACE && host === DEFAULT_HOST;
  if (!isLegacy && !isProviderName(namespace.replace(/_+/g, "-")))
    return refuse("A namespace consists of letters and digits, with single dashes or underscores between them.");
  const [prefix] = /^terraform-(?:provider-)?/.exec(type) ?? [];
  if (prefix) return refuse(`Leave "${prefix}" off the type: it belongs to the name of the repository only.`);
  return ok(providerSource(host, namespace, type));
}

/** One configuration of a provider, in the module that has its block. */
export function providerAddress(module: ModulePath, source: ProviderSource, alias?: string): ProviderAddress {
  const text = within(module, `provider["${source.text}"]`);
  return alias ? { module, source, alias, text: `${text}.${alias}` } : { module, source, text };
}

export function parseProviderAddress(text: string): Outcome<ProviderAddress> {
  const steps = scanSteps(text);
  if (!steps.ok) return steps;
  const { module, rest } = splitOffModule(steps.value);
  const [provider, alias, surplus] = rest;
  const key = alias?.key;
  if (
    provider?.name !== "provider" ||
    typeof provider.key !== "string" ||
    (key !== undefined && typeof key !== "string") ||
    surplus
  ) {
    return invalidAddress(text, 'A provider configuration is written provider["SOURCE"] or provider["SOURCE"].ALIAS.');
  }
  if (module.text !== module.path.text) {
    return invalidAddress(text, "A provider configuration belongs to a module, not to one of its instances.");
  }
  const source = parseProviderSource(provider.key);
  if (!source.ok) return source;
  const block = providerAddress(module.path, source.value, alias?.name);
  return ok(key === undefined ? block : providerInstance(block, key));
}

/** One instance of a provider block that has `for_each`. */
export function providerInstance(block: ProviderAddress, key: string): ProviderAddress {
  return { ...block, key, text: block.text + formatKey(key) };
}

/** The configuration as a whole, whichever of its instances the address names. */
export function providerBlockOf(address: ProviderAddress): ProviderAddress {
  return address.key === undefined ? address : providerAddress(address.module, address.source, address.alias);
}

/** The same, for an address that is at hand as text. Any other text stays as it is. */
export function providerBlockText(text: string): string {
  return /^[^"]*provider\["[^"]*"\]\.[^[]+(?=\[)/.exec(text)?.[0] ?? text;
}
