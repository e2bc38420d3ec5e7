import { posix } from "node:path";
import { moduleSourceKind } from "@planwalk/configs/internal";

/** A repository, an archive or a folder, with every shorthand spelled out. */
export interface PackageAddress {
  readonly kind: "package";
  /** What comes before `::`, such as `git`. Empty if the URL's scheme decides. */
  readonly getter: string;
  /** Without the query. */
  readonly location: string;
  readonly query: string;
  /** The module's folder within the package. Empty for its top. */
  readonly subdir: string;
}

export interface RegistryAddress {
  readonly kind: "registry";
  readonly host: string;
  /** `NAMESPACE/NAME/SYSTEM`. */
  readonly name: string;
  readonly subdir: string;
}

export type ModuleAddress = PackageAddress | RegistryAddress;

const DEFAULT_HOST = "registry.terraform.io";

export function joinSubdirs(...parts: readonly string[]): string {
  return posix
    .join(".", ...parts)
    .replace(/\/$/, "")
    .replace(/^\.$/, "");
}

function splitSubdir(text: string): [string, string] {
  const afterScheme = /^([a-z][\w+.-]*::)?[a-z][\w+.-]*:\/\//i.exec(text)?.[0].length ?? 0;
  const at = text.indexOf("//", afterScheme);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + 2)];
}

function spellOut(written: string): { getter?: string; location: string; subdir?: string } {
  const repository = (path: string) => `https://${path.replace(/\.git$/, "")}.git`;
  const [, onGitHub, subdir] = /^(github\.com\/[^/]+\/[^/]+)(?:\/(.*))?$/.exec(written) ?? [];
  if (onGitHub) return { getter: "git", location: repository(onGitHub), subdir };
  if (written.startsWith("bitbucket.org/")) return { getter: "git", location: repository(written) };
  const [, login, path] = /^([\w.-]+@[\w.-]+):\/?(.+)$/.exec(written) ?? [];
  if (login) return { getter: "git", location: `ssh://${login}/${path}` };
  if (/^(\/|[a-z]:[/\\])/i.test(written)) {
    return { location: `file://${posix.join("/", written.replaceAll("\\", "/")).split("/").map(encodeURI).join("/")}` };
  }
  if (/^[^/:]*\.amazonaws\.com\//.test(written)) return { getter: "s3", location: `https://${written}` };
  if (/^[^/:]*googleapis\.com\//.test(written)) return { getter: "gcs", location: `https://${written}` };
  return { location: written };
}

export function parsePackageAddress(source: string): PackageAddress {
  const [, forced, path = "", query = ""] = /^(?:([a-z\d]+)::)?([^?]*)(?:\?(.*))?$/is.exec(source) ?? [];
  const [written, subdir] = splitSubdir(path);
  const full = spellOut(written);
  const getter = forced ?? full.getter ?? "";
  return { kind: "package", getter, location: full.location, query, subdir: joinSubdirs(full.subdir ?? "", subdir) };
}

/** Any source but a local path. */
export function parseModuleAddress(source: string, registry = DEFAULT_HOST): ModuleAddress {
  if (moduleSourceKind(source) !== "registry") return parsePackageAddress(source);
  const [path, subdir] = splitSubdir(source);
  const parts = path.split("/");
  const host = (parts.at(-4) ?? registry).toLowerCase().replace(/:443$/, "");
  return { kind: "registry", host, name: parts.slice(-3).join("/"), subdir: joinSubdirs(subdir) };
}

/** As Terraform records it. It may hold a password, so it is not for messages. */
export function formatAddress(address: ModuleAddress): string {
  const subdir = address.subdir && `//${address.subdir}`;
  if (address.kind === "registry") return `${address.host}/${address.name}${subdir}`;
  const { getter, location, query } = address;
  return `${getter && `${getter}::`}${location}${subdir}${query && `?${query}`}`;
}

/** Whether two sources lead to the same module, however they are spelled. */
export function isSameSource(a: string, b: string, registry?: string): boolean {
  const [left, right] = [a, b]
    .map((source) => parseModuleAddress(source, registry))
    .map((address) => {
      if (address.kind === "registry") return formatAddress(address);
      const parameters = new URLSearchParams(address.query);
      parameters.sort();
      return formatAddress({ ...address, query: parameters.toString() });
    });
  return left === right;
}
