import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import { type Block, isIdentifier } from "@planwalk/hcl/internal";
import type { ProviderBlock } from "../model/module.ts";
import { errorWithoutRange } from "../unranged.ts";
import { Content, type Grammar, NAME_RULE } from "./content.ts";
import { overriddenBody } from "./layered-body.ts";
import { checkLocalName, type Requirements, sourceOf } from "./provider-reference.ts";
import { checkProviderConstraint, readVersionConstraint } from "./version-constraint.ts";

const RESERVED_ARGUMENTS = ["count", "depends_on", "source"];
const GRAMMAR: Grammar = {
  optional: ["alias", "version", "for_each", ...RESERVED_ARGUMENTS],
  blocks: { _: [], lifecycle: [], locals: [] },
};

export function readProvider(block: Block, requirements: Requirements, diagnostics: Diagnostic[]): ProviderBlock {
  const [localName = ""] = block.labels;
  const { range } = block;
  checkLocalName(localName, range, diagnostics);
  const content = Content.open(block.body, GRAMMAR, diagnostics);
  content.refuseReserved(...RESERVED_ARGUMENTS, "lifecycle", "locals");

  const alias = content.text("alias");
  if (alias !== undefined && !isIdentifier(alias)) {
    diagnostics.push(errorWithoutRange("Invalid provider alias", NAME_RULE, content.attribute("alias")?.range));
  }
  const written = content.expression("version");
  if (written) {
    const detail = "State the provider's version in required_providers instead.";
    diagnostics.push(warning("A version in a provider block is deprecated", detail, written.range));
  }
  const version = readVersionConstraint(written, diagnostics);
  if (version) checkProviderConstraint(version.text, version.range, diagnostics);
  const forEach = content.expression("for_each");
  const source = sourceOf(requirements, localName);
  return { localName, alias, source, version, forEach, body: content.remainder(), range };
}

export function overrideProvider(base: ProviderBlock, override: ProviderBlock): ProviderBlock {
  return {
    ...base,
    forEach: override.forEach ?? base.forEach,
    version: override.version ?? base.version,
    body: overriddenBody(base.body, override.body),
  };
}
