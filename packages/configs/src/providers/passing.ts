import { defaultProvider } from "@planwalk/addrs";
import { type Diagnostic, error, type Range, warning } from "@planwalk/diagnostics/internal";
import { configurationName, sourceOf } from "../blocks/provider-reference.ts";
import type { ModuleNode } from "../model/config.ts";
import type { Module, ModuleCall, PassedProvider, ProviderBlock } from "../model/module.ts";

/** An empty block configures nothing: it is the old way for a module to say that it expects a provider. */
function isConfigured(block: ProviderBlock | undefined): boolean {
  if (!block) return false;
  const { attributes, blocks } = block.body.readAll();
  return block.version !== undefined || block.forEach !== undefined || attributes.size > 0 || blocks.length > 0;
}

function isPassed(node: ModuleNode, name: string): boolean {
  return node.call?.providers.some(({ inChild }) => inChild.text === name) ?? false;
}

function expectedAliases({ requiredProviders }: Module): string[] {
  return [...requiredProviders].flatMap(([name, { aliases }]) =>
    aliases.map((alias) => configurationName(name, alias)),
  );
}

/** The nearest `count`, `for_each` or `depends_on` among the calls that lead to a module. */
function nearestRepetition(node: ModuleNode | undefined): Range | undefined {
  const call = node?.call;
  return (
    call && ((call.count ?? call.forEach ?? call.enabled ?? call.dependsOn[0])?.range ?? nearestRepetition(node.parent))
  );
}

function checkOwnConfigurations(node: ModuleNode): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const blocks = [...node.module.providers.values()];
  const repetition = nearestRepetition(node);
  if (repetition && blocks.some(isConfigured)) {
    const detail =
      `${node.path.text} has a provider block of its own, so no call that leads to it can use count, for_each, enabled or ` +
      "depends_on. Configure the provider in the root module and pass it down.";
    diagnostics.push(error("Module configures its own provider", detail, repetition));
  }
  const warned = new Set<string>();
  for (const { localName, range } of blocks.filter((block) => !isConfigured(block))) {
    if (warned.has(localName)) continue;
    warned.add(localName);
    const detail = `Remove it, and list "${localName}" in required_providers, with any aliases in configuration_aliases.`;
    diagnostics.push(warning("Empty provider block in a called module", detail, range));
  }
  return diagnostics;
}

function checkAliasesArePassed(node: ModuleNode, call: ModuleCall): Diagnostic[] {
  return expectedAliases(node.module)
    .filter((name) => !isPassed(node, name) && !isConfigured(node.module.providers.get(name)))
    .map((name) => {
      const detail = `The module lists ${name} in configuration_aliases, so this call's "providers" must set it.`;
      return error("Provider configuration not passed", detail, call.range);
    });
}

function checkReceiver(node: ModuleNode, parent: ModuleNode, { inChild, inParent }: PassedProvider): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const { requiredProviders, providers } = node.module;
  const wanted = sourceOf(requiredProviders, inChild.localName);
  const block = providers.get(inChild.text);
  if (isConfigured(block)) {
    const detail = `${node.path.text} configures ${inChild.text} itself, so it cannot be given another.`;
    diagnostics.push(error("Provider is already configured", detail, inChild.range));
  }
  const isExpected =
    requiredProviders.has(inChild.text) ||
    expectedAliases(node.module).includes(inChild.text) ||
    (block !== undefined && !isConfigured(block));
  if (!isExpected) {
    const report = wanted.namespace === defaultProvider(wanted.type).namespace ? warning : error;
    const place = inChild.alias ? "configuration_aliases" : "required_providers";
    const detail = `${node.path.text} does not list ${inChild.text} in its ${place}. It is taken to be ${wanted.text}.`;
    diagnostics.push(report("Module does not declare this provider", detail, inChild.range));
  }
  const given = sourceOf(parent.module.requiredProviders, inParent.localName);
  if (given.text !== wanted.text) {
    const detail = `Here ${inParent.text} is ${given.text}, but in ${node.path.text} ${inChild.text} is ${wanted.text}.`;
    diagnostics.push(error("Wrong provider passed", detail, inParent.range));
  }
  return diagnostics;
}

function checkSender(sender: ModuleNode, { inParent }: PassedProvider): Diagnostic[] {
  const { text, alias, range } = inParent;
  if (alias || isConfigured(sender.module.providers.get(text))) return [];
  if (!sender.module.requiredProviders.has(text)) {
    const detail = `This module passes "${text}" on, but does not list it in required_providers.`;
    return [warning("Undeclared provider passed", detail, range)];
  }
  if (!sender.call || isPassed(sender, text)) return [];
  const detail = `${sender.path.text} passes "${text}" on, so this call's "providers" should set it.`;
  return [warning("Provider configuration not passed", detail, sender.call.range)];
}

/** The rules between a module's providers and the call that leads to it. */
export function checkProviderPassing(node: ModuleNode): Diagnostic[] {
  const { parent, call } = node;
  if (!parent || !call) return [];
  return [
    ...checkOwnConfigurations(node),
    ...checkAliasesArePassed(node, call),
    ...call.providers.flatMap((passed) => [...checkSender(parent, passed), ...checkReceiver(node, parent, passed)]),
  ];
}
