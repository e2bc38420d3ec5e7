import type { Answer } from "../network/client.ts";
import { at, parseDocument, shown } from "../network/document.ts";
import { refuse } from "../refusal.ts";
import { type PackageAddress, parsePackageAddress } from "./address.ts";

function inPage(html: string): string | undefined {
  const tag = html.match(/<meta\s[^<>]*>/gi)?.find((tag) => /\sname\s*=\s*["']?terraform-get["'\s/>]/i.test(tag));
  const [, double, single] = /\scontent\s*=\s*(?:"([^"]*)"|'([^']*)')/i.exec(tag ?? "") ?? [];
  return (double ?? single)?.replaceAll("&amp;", "&");
}

/** A registry or a web page answers with the real source of a module: in a header, in JSON, or in a meta tag. */
export function pointedPackage({ url, headers, body }: Answer): PackageAddress {
  const text = body.toString();
  const written =
    headers["x-terraform-get"] ??
    (text.startsWith("{") ? at(parseDocument(text, shown(url)), "location") : inPage(text));
  if (typeof written !== "string" || !written)
    refuse(`${shown(url)} is no archive, and does not say where the module is.`);
  const isRelative = /^\.{0,2}\//.test(written) && URL.canParse(written, url.href);
  const address = parsePackageAddress(isRelative ? new URL(written, url).href : written);
  if (URL.canParse(address.location) && new URL(address.location).protocol === "file:") {
    refuse(`${shown(url)} points to a file on this machine, which a server may not do.`);
  }
  return address;
}
