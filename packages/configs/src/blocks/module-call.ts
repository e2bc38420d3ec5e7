import type { Diagnostic, Range } from "@planwalk/diagnostics";
import { asPairs, type Block, type Body, type Expression } from "@planwalk/hcl/internal";
import type { ModuleCall, PassedProvider } from "../model/module.ts";
import { Content, readLabel } from "./content.ts";
import { readEnabled } from "./enabled.ts";
import { REPETITION_ARGUMENTS, readRepetition } from "./meta-arguments.ts";
import { readProviderReference } from "./provider-reference.ts";

/** A `module` block as its own file tells it. The rest needs constants to be evaluated and the child to be read. */
export interface DeclaredCall extends Omit<ModuleCall, "source" | "sourceExpression" | "version" | "arguments"> {
  readonly sourceExpression: Expression | undefined;
  readonly body: Body;
  readonly lifecycleRange: Range | undefined;
}

const OPTIONAL = ["version", "providers", "ignore_nested_deprecations", ...REPETITION_ARGUMENTS];
const BLOCKS = { _: [], lifecycle: [], locals: [], provider: ["type"] };

export function isReservedInCalls(name: string): boolean {
  return name === "source" || OPTIONAL.includes(name) || Object.hasOwn(BLOCKS, name);
}

export function readPassedProviders(content: Content): PassedProvider[] {
  const expression = content.expression("providers");
  if (!expression) return [];
  const pairs = asPairs(expression);
  if (!pairs) content.report("Invalid providers argument", "Write a map such as { aws = aws.west }.", expression.range);

  const passed = new Map<string, PassedProvider>();
  for (const { key, value } of pairs ?? []) {
    const inChild = readProviderReference(key, content.diagnostics);
    const inParent = readProviderReference(value, content.diagnostics, { mayHaveKey: true });
    if (!inChild || !inParent) continue;
    if (!passed.has(inChild.text)) passed.set(inChild.text, { inChild, inParent });
    else content.report("Provider passed twice", `This map already sets ${inChild.text}.`, inChild.range);
  }
  return [...passed.values()];
}

export function readModuleCall(block: Block, diagnostics: Diagnostic[], base?: DeclaredCall): DeclaredCall {
  const grammar = base ? { optional: ["source", ...OPTIONAL] } : { required: ["source"], optional: OPTIONAL };
  const content = Content.open(block.body, { ...grammar, blocks: BLOCKS }, diagnostics);
  content.refuseReserved("locals", "provider");
  const lifecycle = content.single("lifecycle");
  if (lifecycle) Content.closed(lifecycle.body, { optional: ["enabled"] }, diagnostics);
  const providers = readPassedProviders(content);
  return {
    ...readRepetition(content, base),
    ...readEnabled(content, base),
    lifecycleRange: lifecycle?.range ?? base?.lifecycleRange,
    name: readLabel(block, 0, diagnostics),
    range: base?.range ?? block.range,
    sourceExpression: content.expression("source") ?? base?.sourceExpression,
    versionExpression: content.expression("version") ?? base?.versionExpression,
    providers: providers.length > 0 ? providers : (base?.providers ?? []),
    ignoreNestedDeprecations: content.flag("ignore_nested_deprecations") ?? base?.ignoreNestedDeprecations ?? false,
    body: content.remainder(base?.body),
  };
}
