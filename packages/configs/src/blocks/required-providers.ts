import { defaultProvider, type ProviderSource, parseProviderSource } from "@planwalk/addrs/internal";
import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import { type Attribute, asPairs, type Block, type Expression, evaluate } from "@planwalk/hcl/internal";
import { isPrimitiveType } from "@planwalk/values/internal";
import type { RequiredProvider } from "../model/module.ts";
import { checkLocalName, readProviderReference } from "./provider-reference.ts";
import { readList, readStaticReference } from "./references.ts";
import { checkProviderConstraint, readVersionConstraint } from "./version-constraint.ts";

const SUMMARY = "Malformed provider requirement";
const SETTINGS = ["source", "version", "configuration_aliases"];

function readString(expression: Expression, what: string, diagnostics: Diagnostic[]): string | undefined {
  const { value } = evaluate(expression);
  if (value.kind === "string") return value.value;
  diagnostics.push(error(SUMMARY, `The ${what} must be a constant string.`, expression.range));
  return undefined;
}

function readSource(
  expression: Expression | undefined,
  diagnostics: Diagnostic[],
  registry?: string,
): ProviderSource | undefined {
  const text = expression && readString(expression, "source", diagnostics);
  if (text === undefined) return undefined;
  const source = parseProviderSource(text, registry);
  diagnostics.push(...source.diagnostics.map((diagnostic) => ({ ...diagnostic, range: expression?.range })));
  return source.ok ? source.value : undefined;
}

function readAliases(localName: string, list: Expression | undefined, diagnostics: Diagnostic[]): string[] {
  return readList(list, diagnostics).flatMap((item) => {
    const reference = readProviderReference(readStaticReference(item, diagnostics), diagnostics);
    if (reference?.localName === localName) return reference.alias ?? "";
    if (reference) diagnostics.push(error(SUMMARY, `Each alias here must begin with "${localName}.".`, list?.range));
    return [];
  });
}

/** The entry's settings by name. A bare string is the short form of `{ version = … }`. */
function readSettings({ expression }: Attribute, diagnostics: Diagnostic[]): Map<string, Expression> {
  const settings = new Map<string, Expression>();
  const pairs = asPairs(expression);
  if (!pairs) {
    if (isPrimitiveType(evaluate(expression).value.type)) return settings.set("version", expression);
    diagnostics.push(error(SUMMARY, 'Write an object such as { source = "hashicorp/aws" }.', expression.range));
    return settings;
  }
  for (const { key, value } of pairs) {
    const name = readString(key, "key", diagnostics);
    if (name === undefined) continue;
    if (!SETTINGS.includes(name)) {
      const detail = `"${name}" is none of ${SETTINGS.join(", ")}.${didYouMean(name, SETTINGS)}`;
      diagnostics.push(error(SUMMARY, detail, key.range));
    } else if (name !== "version" || readString(value, name, diagnostics) !== undefined) settings.set(name, value);
  }
  return settings;
}

function readRequirement(entry: Attribute, diagnostics: Diagnostic[], registry?: string): RequiredProvider {
  const { range } = entry.expression;
  checkLocalName(entry.name, range, diagnostics);
  const settings = readSettings(entry, diagnostics);
  const version = readVersionConstraint(settings.get("version"), diagnostics);
  if (version) checkProviderConstraint(version.text, range, diagnostics);
  return {
    source: readSource(settings.get("source"), diagnostics, registry) ?? defaultProvider(entry.name, registry),
    constraints: version ? [version.text] : [],
    aliases: readAliases(entry.name, settings.get("configuration_aliases"), diagnostics),
    range,
  };
}

export function readRequiredProviders(
  block: Block,
  diagnostics: Diagnostic[],
  registry?: string,
): Map<string, RequiredProvider> {
  const content = block.body.readAttributes();
  diagnostics.push(...content.diagnostics);
  return new Map([...content.attributes].map(([name, entry]) => [name, readRequirement(entry, diagnostics, registry)]));
}
