const LOCAL = /^\.\.?[/\\]/;
const NAME = "[a-z\\d](?:[\\w-]{0,62}[a-z\\d])?";
const REGISTRY = new RegExp(`^(?:[^/@:]+\\.[^/@:]+(?::\\d+)?/)?${NAME}/${NAME}/[a-z\\d]{1,64}(?://[^?]*)?$`, "i");
const CODE_HOST = /^(?:github\.com|bitbucket\.org)\//;
const PACKAGE = /^(?:\w+::|[a-z][\w+.-]*:|[\w.-]+@[\w.-]+:|\/)|\.amazonaws\.com\/|googleapis\.com\//i;

/** What kind of place a module call's `source` names, if any. A package is a repository, an archive or a bucket. */
export function moduleSourceKind(source: string): "local" | "registry" | "package" | undefined {
  if (LOCAL.test(source)) return "local";
  if (CODE_HOST.test(source)) return "package";
  if (REGISTRY.test(source)) return "registry";
  return PACKAGE.test(source) ? "package" : undefined;
}

/** The folder that a local `source` leads to, relative to the root module's. Undefined for any other source. */
export function localModuleDir(callerDir: string, source: string): string | undefined {
  if (!LOCAL.test(source)) return undefined;
  const parts: string[] = [];
  for (const part of [...callerDir.split("/"), ...source.split(/[/\\]/)]) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return (callerDir.startsWith("/") ? "/" : "") + parts.join("/") || ".";
}
