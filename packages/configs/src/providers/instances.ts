import { type Diagnostic, error, warning } from "@planwalk/diagnostics/internal";
import { type Expression, type Reference, referencesIn } from "@planwalk/hcl/internal";
import { sourceOf } from "../blocks/provider-reference.ts";
import { firstAttribute } from "../blocks/references.ts";
import type { ModuleNode } from "../model/config.ts";
import type { ProviderBlock, ProviderReference, Repeatable } from "../model/module.ts";
import { STATIC_ROOTS, straysInLocals } from "../tree/static-references.ts";
import { blockIn } from "./resolve.ts";

/** Whether its value follows from the root module's variables alone. */
function isStatic(node: ModuleNode, reference: Reference, seen: Set<Expression>): boolean {
  const { root } = reference;
  if (root !== "var" && root !== "local") return STATIC_ROOTS.includes(root);
  const name = firstAttribute(reference) ?? "";
  const [owner, source] =
    root === "var" ? [node.parent, node.call?.arguments.get(name)] : [node, node.module.locals.get(name)];
  if (!owner || !source || seen.has(source.expression)) return true;
  seen.add(source.expression);
  return referencesIn(source.expression).every((inner) => isStatic(owner, inner, seen));
}

function checkBlock(node: ModuleNode, { forEach, alias }: ProviderBlock): Diagnostic[] {
  if (!forEach) return [];
  const summary = "Invalid for_each for a provider";
  if (!alias)
    return [error(summary, "A default configuration has one instance. Give this one an alias.", forEach.range)];
  return referencesIn(forEach)
    .filter((reference) => !isStatic(node, reference, new Set()))
    .map(({ range }) => error(summary, "It can use only variables, and locals that are made of them.", range))
    .concat(straysInLocals(node.module, forEach));
}

const textOf = ({ range }: Expression) => range.file.text.slice(range.start, range.end).replace(/[\s()]/g, "");

function checkUse(
  node: ModuleNode,
  user: Partial<Pick<Repeatable, "forEach">>,
  { localName, alias, key, text, range }: ProviderReference,
): Diagnostic[] {
  const forEach = alias ? blockIn(node, sourceOf(node.module.requiredProviders, localName), alias)?.forEach : undefined;
  if (forEach && !key)
    return [error("Provider key needed", `${text} has for_each. Pick one instance, as in ${text}[each.key].`, range)];
  if (key && !forEach)
    return [error("Provider key not allowed", `${text} has no for_each here, so it takes no key.`, range)];
  if (!forEach || !user.forEach || referencesIn(forEach).length === 0 || textOf(forEach) !== textOf(user.forEach))
    return [];
  const detail = `Removing a key would remove the instance of ${text} that must destroy the objects. Let the provider's keys outlast these.`;
  return [warning("The same for_each as its provider", detail, user.forEach.range)];
}

/** The rules for a module's provider blocks with `for_each`, and for the references to them. */
export function checkProviderInstances(node: ModuleNode): Diagnostic[] {
  const { providers, resources, calls } = node.module;
  return [
    ...[...providers.values()].flatMap((block) => checkBlock(node, block)),
    ...[...resources.values()].flatMap((one) =>
      one.provider ? checkUse(node, one.name.mode === "managed" ? one : {}, one.provider) : [],
    ),
    ...[...calls.values()].flatMap((call) => call.providers.flatMap(({ inParent }) => checkUse(node, call, inParent))),
  ];
}
