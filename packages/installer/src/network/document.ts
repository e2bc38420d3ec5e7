// Servers' JSON is read by path, so that a document of the wrong shape is a refusal and never a crash.
import { refuse } from "../refusal.ts";

export function parseDocument(text: string, origin: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return refuse(`The answer from ${origin} is not JSON.`);
  }
}

export function at(json: unknown, ...path: readonly (string | number)[]): unknown {
  let value = json;
  for (const key of path) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function itemsAt(json: unknown, ...path: readonly (string | number)[]): readonly unknown[] {
  const value = at(json, ...path);
  return Array.isArray(value) ? value : [];
}

export function strings(values: readonly unknown[]): string[] {
  return values.filter((value) => typeof value === "string");
}

/** Without the parts that may hold a secret: the user, the password and the query. */
export function shown(url: URL): string {
  return `${url.protocol}//${url.host}${url.pathname}`;
}

export interface Document {
  /** Where it came from, after redirects. */
  readonly url: URL;
  readonly json: unknown;
}

export function textAt({ url, json }: Document, ...path: readonly string[]): string {
  const value = at(json, ...path);
  return typeof value === "string" ? value : refuse(`The answer from ${shown(url)} lacks "${path.join(".")}".`);
}

export function resolveUrl(reference: string, base: URL): URL {
  const url = URL.canParse(reference, base.href) ? new URL(reference, base) : undefined;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  return refuse(`${shown(base)} points to something that is not an HTTP address.`);
}

export function urlAt(document: Document, ...path: readonly string[]): URL {
  return resolveUrl(textAt(document, ...path), document.url);
}
