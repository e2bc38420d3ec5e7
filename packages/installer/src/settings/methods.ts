import { type ProviderSource, parseProviderSource } from "@planwalk/addrs/internal";
import { refuse } from "../refusal.ts";
import { type Entry, entriesOf, listOf, textOf } from "./syntax.ts";

/** Host, namespace and type, each of which may be `*`. */
type Pattern = readonly string[];

/** One way to install providers, from a `provider_installation` block. */
export type Method = { readonly include: readonly Pattern[]; readonly exclude: readonly Pattern[] } & (
  | { readonly kind: "direct" }
  | { readonly kind: "filesystem_mirror"; readonly path: string }
  | { readonly kind: "network_mirror"; readonly url: URL }
);

function readPattern(text: string, place: string): Pattern {
  const parts = text.split("/");
  const example = parseProviderSource(parts.map((part) => (part === "*" ? "any" : part)).join("/"));
  const firstStar = parts.indexOf("*");
  const starsComeLast = firstStar < 0 || parts.slice(firstStar).every((part) => part === "*");
  if (!example.ok || parts.length < 2 || !starsComeLast) {
    refuse(`"${text}" at ${place} is not a pattern such as "example.com/*/*" or "hashicorp/*".`);
  }
  const { host, namespace, type } = example.value;
  return [host, namespace, type].map((name, at) => (parts.at(at - 3) === "*" ? "*" : name));
}

export function readMethod(block: Entry): Method {
  const { name: kind, place } = block;
  const entries = entriesOf(block);
  const find = (name: string) => entries.find((entry) => entry.name === name);
  const required = (name: string) => textOf(find(name) ?? refuse(`"${kind}" at ${place} needs a "${name}".`));
  const patterns = (entry?: Entry) => (entry ? listOf(entry).map((text) => readPattern(text, entry.place)) : []);
  const scope = { include: patterns(find("include")), exclude: patterns(find("exclude")) };
  if (kind === "direct") return { kind, ...scope };
  if (kind === "filesystem_mirror") return { kind, path: required("path"), ...scope };
  if (kind !== "network_mirror") {
    refuse(`"${kind}" at ${place} is not one of direct, filesystem_mirror, network_mirror and dev_overrides.`);
  }
  const url = required("url").replace(/\/?$/, "/");
  if (!/^https:/i.test(url) || !URL.canParse(url))
    refuse(`The mirror at ${place} needs a URL that begins with https:.`);
  return { kind, url: new URL(url), ...scope };
}

export function serves({ include, exclude }: Method, { host, namespace, type }: ProviderSource): boolean {
  const matches = (pattern: Pattern) =>
    [host, namespace, type].every((name, at) => [name, "*"].includes(pattern[at] ?? ""));
  return (include.length === 0 || include.some(matches)) && !exclude.some(matches);
}
