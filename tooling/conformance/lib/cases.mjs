// Finds cases, and the tools that each one needs.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { checkExpressions, recordExpressions } from "./expressions.mjs";
import { checkScenario, recordScenario } from "./scenarios.mjs";

const PROVIDERS = "archive aws cloudinit external helm kubernetes local null postgresql random time tls".split(" ");

export function casesUnder(path) {
  if (!statSync(path).isDirectory()) return /\.(expr|txtar)$/.test(path) ? [resolve(path)] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => casesUnder(join(path, name)));
}

/** A case needs a provider if it names it as a source, in a provider block, or as the prefix of a resource type. */
export function toolsFor(file) {
  if (file.endsWith(".expr")) return [];
  const text = readFileSync(file, "utf8");
  const names = (type) =>
    new RegExp(`hashicorp/${type}\\b|"${type}_\\w+"|\\b${type}_\\w+\\.\\w|(provider|data) "${type}"`).test(text);
  return PROVIDERS.filter(names).map((type) => `provider:${type}`);
}

/** Each gives a list of `{ name?, problems }`: one for a scenario, and one for each expression. */
export const check = (file, options) => (file.endsWith(".expr") ? checkExpressions : checkScenario)(file, options);
export const record = (file, options) => (file.endsWith(".expr") ? recordExpressions : recordScenario)(file, options);
