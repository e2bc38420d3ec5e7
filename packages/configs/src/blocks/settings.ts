import { type Diagnostic, error, formatPlace } from "@planwalk/diagnostics";
import { asKeyword, type Block, evaluate } from "@planwalk/hcl/internal";
import type { Module, OpaqueBlock, VersionConstraint } from "../model/module.ts";
import { Content, type Grammar } from "./content.ts";
import { checkLocalName } from "./provider-reference.ts";
import { readRequiredProviders } from "./required-providers.ts";
import { readVersionConstraint } from "./version-constraint.ts";

/** What a module's `terraform` blocks say. */
export interface Settings extends Pick<Module, "requiredProviders" | "providerMeta" | "backend" | "encryption"> {
  readonly requiredVersions: readonly VersionConstraint[];
}

const GRAMMAR: Grammar = {
  optional: ["required_version", "experiments", "language"],
  blocks: { required_providers: [], provider_meta: ["provider"], backend: ["type"], cloud: [], encryption: [] },
};
const EDITION = "TF2021";

function checkLanguage(content: Content): void {
  const experiments = content.attribute("experiments");
  if (experiments) {
    content.report("Experiments are not available", "Only the released language is supported.", experiments.nameRange);
  }
  const language = content.expression("language");
  if (language && asKeyword(language) !== EDITION) {
    content.report("Unknown language edition", `The only edition is ${EDITION}, without quotes.`, language.range);
  }
}

/** The first of blocks that a module may have only once, whichever files they are in. */
function onlyOne(blocks: readonly Block[], diagnostics: Diagnostic[]): Block | undefined {
  const [first, ...others] = blocks;
  if (!first) return undefined;
  for (const { type, range } of others) {
    const detail = `This module already has one, at ${formatPlace(first.range)}.`;
    diagnostics.push(error(`Duplicate "${type}" block`, detail, range));
  }
  return first;
}

function readProviderMeta(blocks: readonly Block[], diagnostics: Diagnostic[]): Map<string, OpaqueBlock> {
  const byName = new Map<string, Block>();
  for (const block of blocks) {
    const [name = ""] = block.labels;
    checkLocalName(name, block.range, diagnostics);
    const { attributes, diagnostics: nestedBlocks } = block.body.readAttributes();
    diagnostics.push(...nestedBlocks);
    for (const { expression } of attributes.values()) diagnostics.push(...evaluate(expression).diagnostics);
    const earlier = byName.get(name);
    if (earlier) onlyOne([earlier, block], diagnostics);
    else byName.set(name, block);
  }
  return byName;
}

/** Reads all the `terraform` blocks of a module's primary files, or those of one override file. */
export function readSettings(
  blocks: readonly Block[],
  registry: string,
  diagnostics: Diagnostic[],
  base?: Settings,
): Settings {
  const contents = blocks.map((block) => Content.closed(block.body, GRAMMAR, diagnostics));
  const nested = (type: string) => contents.flatMap((content) => content.blocks(type));
  contents.forEach(checkLanguage);

  const versions = contents.flatMap(
    (content) => readVersionConstraint(content.expression("required_version"), diagnostics) ?? [],
  );
  if (!base) onlyOne(nested("required_providers"), diagnostics);
  const requirements = nested("required_providers").flatMap((block) => [
    ...readRequiredProviders(block, diagnostics, registry),
  ]);
  // A cloud block stands in the backend's place.
  const backend = onlyOne([...nested("backend"), ...nested("cloud")], diagnostics);
  return {
    requiredVersions: versions.length > 0 ? versions : (base?.requiredVersions ?? []),
    requiredProviders: Object.assign(new Map([...(base?.requiredProviders ?? []), ...requirements]), { registry }),
    encryption: onlyOne(nested("encryption"), diagnostics)?.range ?? base?.encryption,
    providerMeta: new Map([...(base?.providerMeta ?? []), ...readProviderMeta(nested("provider_meta"), diagnostics)]),
    backend: backend
      ? { type: backend.labels[0] ?? backend.type, body: backend.body, range: backend.range }
      : base?.backend,
  };
}
