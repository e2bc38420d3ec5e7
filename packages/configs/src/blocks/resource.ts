import { actionName, isProviderName, type ResourceName, resourceName } from "@planwalk/addrs/internal";
import type { Diagnostic } from "@planwalk/diagnostics";
import { type Block, emptyBody, isIdentifier } from "@planwalk/hcl/internal";
import type { Action, Resource } from "../model/module.ts";
import { Content, type Grammar, readLabel } from "./content.ts";
import { readEnabled } from "./enabled.ts";
import { overriddenBody } from "./layered-body.ts";
import { readLifecycle } from "./lifecycle.ts";
import { REPETITION_ARGUMENTS, readRepetition } from "./meta-arguments.ts";
import { type Requirements, readProviderReference, sourceOf } from "./provider-reference.ts";
import { checkDestroyTimeReferences, readProvisioner } from "./provisioner.ts";
import { fromLaterTerraform } from "./unsupported.ts";

const GRAMMAR: Grammar = {
  optional: [...REPETITION_ARGUMENTS, "provider"],
  blocks: { _: [], lifecycle: [], locals: [] },
};
const MANAGED_GRAMMAR: Grammar = { ...GRAMMAR, blocks: { ...GRAMMAR.blocks, connection: [], provisioner: ["type"] } };

/** The name that a `resource`, `data` or `ephemeral` block declares. */
export function declaredName({ type: keyword, labels: [type = "", name = ""] }: Block): ResourceName {
  return resourceName(keyword === "data" || keyword === "ephemeral" ? keyword : "managed", type, name);
}

/** Without a `provider` argument, the first word of the type is the provider's local name. */
function impliedLocalName(type: string, block: Block, content: Content): string {
  const [localName = ""] = type.split("_", 1);
  if (isIdentifier(type) && !isProviderName(localName)) {
    content.report("Malformed resource type", `"${type}" does not begin with the name of a provider.`, block.range);
  }
  return localName;
}

function readProvisioning(content: Content, base: Resource | undefined): Pick<Resource, "connection" | "provisioners"> {
  const connection = content.single("connection");
  const own = content.blocks("provisioner").map((block) => readProvisioner(block, content.diagnostics));
  const provisioning = {
    connection: connection ?? base?.connection,
    provisioners: own.length > 0 ? own : (base?.provisioners ?? []),
  };
  if (provisioning.provisioners.some(({ when }) => when === "destroy")) {
    checkDestroyTimeReferences(provisioning.connection, content.diagnostics);
  }
  return provisioning;
}

export function readResource(
  block: Block,
  requirements: Requirements,
  diagnostics: Diagnostic[],
  base?: Resource,
): Resource {
  const name = declaredName(block);
  readLabel(block, 0, diagnostics);
  readLabel(block, 1, diagnostics);
  const content = Content.open(block.body, name.mode === "managed" ? MANAGED_GRAMMAR : GRAMMAR, diagnostics);
  content.refuseReserved("locals");
  const { blocks } = name.type === "terraform_data" ? block.body.readAll() : { blocks: [] };
  for (const { type, range } of blocks) if (type === "store") diagnostics.push(fromLaterTerraform(type, range));
  const provider =
    readProviderReference(content.expression("provider"), diagnostics, { mayHaveKey: true }) ?? base?.provider;
  const providerLocalName = provider?.localName ?? impliedLocalName(name.type, block, content);
  return {
    // First, since V8 gives each object that starts with a spread and then grows a hidden class of its own.
    name,
    ...readLifecycle(content.single("lifecycle"), name, diagnostics, base),
    ...readRepetition(content, base),
    ...readEnabled(content, base),
    ...readProvisioning(content, base),
    range: base?.range ?? block.range,
    typeRange: base?.typeRange ?? block.labelRanges[0] ?? block.range,
    body: content.remainder(base?.body),
    provider,
    providerLocalName,
    providerSource: sourceOf(requirements, providerLocalName),
    check: base?.check,
  };
}

const ACTION_GRAMMAR: Grammar = { optional: ["count", "for_each", "provider"], blocks: { config: [] } };

export function readAction(block: Block, requirements: Requirements, diagnostics: Diagnostic[], base?: Action): Action {
  const [type, label] = [readLabel(block, 0, diagnostics), readLabel(block, 1, diagnostics)];
  const content = Content.closed(block.body, ACTION_GRAMMAR, diagnostics);
  const provider = readProviderReference(content.expression("provider"), diagnostics) ?? base?.provider;
  const config = content.single("config")?.body ?? emptyBody(block.range);
  const providerLocalName = provider?.localName ?? impliedLocalName(type, block, content);
  return {
    ...{ type, provider, providerLocalName, ...readRepetition(content, base) },
    name: actionName(type, label),
    range: base?.range ?? block.range,
    typeRange: base?.typeRange ?? block.labelRanges[0] ?? block.range,
    body: base ? overriddenBody(base.body, config) : config,
    providerSource: sourceOf(requirements, providerLocalName),
  };
}
