import { configAddress } from "@planwalk/addrs";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { asReference, type Block, referencesIn, staticPath } from "@planwalk/hcl/internal";
import type { Import, Module } from "../model/module.ts";
import { Content, type Grammar } from "./content.ts";
import { readProviderReference } from "./provider-reference.ts";
import { readTarget, resourceIn } from "./references.ts";

const GRAMMAR: Grammar = { required: ["to"], optional: ["id", "identity", "for_each", "provider"] };

function readDestination(content: Content): Pick<Import, "to" | "resource"> | undefined {
  const expression = content.expression("to");
  if (!expression) return undefined;
  const to = asReference(expression);
  const target = to && readTarget(to, content.diagnostics);
  if (to && target?.kind === "resource" && target.resource.mode === "managed") {
    return { to, resource: configAddress(target.module.path, target.resource) };
  }
  if (target || !to) {
    const detail = "Write the address of a managed resource or of one of its instances, without quotes.";
    content.report("Cannot import to this address", detail, expression.range);
  }
  return undefined;
}

export function readImport({ body, range }: Block, diagnostics: Diagnostic[]): Import | undefined {
  const content = Content.closed(body, GRAMMAR, diagnostics);
  const id = content.expression("id");
  const identity = content.expression("identity");
  if (Boolean(id) === Boolean(identity)) {
    content.report(
      "Import needs an id or an identity",
      'Name the object by exactly one of "id" and "identity".',
      range,
    );
  }
  const forEach = content.expression("for_each");
  const provider = readProviderReference(content.expression("provider"), diagnostics, { mayHaveKey: true });
  const destination = readDestination(content);
  return destination && { ...destination, id, identity, forEach, provider, range };
}

/** The rules that hold between a module's import blocks, and between each and its resource. */
export function checkImports({ imports, resources }: Pick<Module, "imports" | "resources">): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const taken = new Set<string>();
  for (const { to, resource, provider, forEach } of imports) {
    const instance = staticPath(to.steps) && readTarget(to, [])?.text;
    if (instance && taken.has(instance)) {
      diagnostics.push(
        error("Instance imported twice", `Another import block already leads to ${instance}.`, to.range),
      );
    }
    if (instance) taken.add(instance);

    const declared = resources.get(resource.text);
    if (provider && (resource.module.names.length > 0 || (declared && declared.provider?.text !== provider.text))) {
      const detail = "The resource's own block decides which provider imports it. Remove this argument.";
      diagnostics.push(error("Invalid provider for an import", detail, provider.range));
    }
    const circular = forEach && referencesIn(forEach).find((one) => resourceIn(one)?.text === resource.text);
    if (circular) {
      const detail = `The instances to import cannot depend on ${resource.text} itself.`;
      diagnostics.push(error("Invalid for_each for an import", detail, circular.range));
    }
  }
  return diagnostics;
}
