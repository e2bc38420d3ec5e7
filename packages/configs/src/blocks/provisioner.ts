import { type Diagnostic, error } from "@planwalk/diagnostics";
import { asKeyword, type Block, type Reference, referencesIn } from "@planwalk/hcl/internal";
import type { OpaqueBlock, ProvisionerBlock, Resource } from "../model/module.ts";
import { Content, type Grammar } from "./content.ts";
import { overriddenBody } from "./layered-body.ts";
import { firstAttribute, withoutLegacyQuotes } from "./references.ts";

const GRAMMAR: Grammar = { optional: ["when", "on_failure"], blocks: { _: [], connection: [], lifecycle: [] } };
const WITHDRAWN = ["chef", "habitat", "puppet", "salt-masterless"];

/** The first choice is the default. */
function readChoice<T extends string>(content: Content, name: string, choices: readonly [T, T]): T {
  const expression = content.expression(name);
  if (!expression) return choices[0];
  const keyword = asKeyword(withoutLegacyQuotes(expression, content.diagnostics));
  const chosen = choices.find((choice) => choice === keyword);
  if (!chosen) content.report(`Invalid "${name}" keyword`, `Write ${choices.join(" or ")}.`, expression.range);
  return chosen ?? choices[0];
}

function outlivesConfiguration(reference: Reference): boolean {
  const { root } = reference;
  if (root === "count") return firstAttribute(reference) === "index";
  if (root === "each") return firstAttribute(reference) === "key";
  return ["self", "path", "terraform", "tofu"].includes(root);
}

/** By the time an object is destroyed, whatever else its configuration referred to may be gone. */
export function checkDestroyTimeReferences(block: OpaqueBlock | undefined, diagnostics: Diagnostic[]): void {
  for (const { expression } of block?.body.readAll().attributes.values() ?? []) {
    for (const reference of referencesIn(expression)) {
      if (outlivesConfiguration(reference)) continue;
      const detail =
        "A provisioner that runs on destroy, and its connection, can use only self, count.index, each.key, " +
        "path and terraform. Keep the value in one of the resource's own arguments and read it through self.";
      diagnostics.push(error("Reference not available on destroy", detail, reference.range));
    }
  }
}

export function readProvisioner(block: Block, diagnostics: Diagnostic[]): ProvisionerBlock {
  const [type = ""] = block.labels;
  const content = Content.open(block.body, GRAMMAR, diagnostics);
  if (WITHDRAWN.includes(type)) {
    const detail = `"${type}" is no longer part of Terraform. Run its tool with local-exec or remote-exec.`;
    content.report("Unknown provisioner", detail, block.range);
  }
  content.refuseReserved("lifecycle");
  const provisioner: ProvisionerBlock = {
    type,
    range: block.range,
    body: content.remainder(),
    when: readChoice(content, "when", ["create", "destroy"]),
    onFailure: readChoice(content, "on_failure", ["fail", "continue"]),
    connection: content.single("connection"),
  };
  if (provisioner.when === "destroy") {
    checkDestroyTimeReferences(provisioner, diagnostics);
    checkDestroyTimeReferences(provisioner.connection, diagnostics);
  }
  return provisioner;
}

function layConnections(outer: OpaqueBlock | undefined, own: OpaqueBlock | undefined): OpaqueBlock | undefined {
  return outer && own ? { body: overriddenBody(outer.body, own.body), range: own.range } : (own ?? outer);
}

/** Gives each provisioner the connection that it will use. This comes after overrides, which may replace either part. */
export function withSharedConnection<T extends Pick<Resource, "connection" | "provisioners">>(owner: T): T {
  if (!owner.connection) return owner;
  const provisioners = owner.provisioners.map((provisioner) => ({
    ...provisioner,
    connection: layConnections(owner.connection, provisioner.connection),
  }));
  return { ...owner, provisioners };
}
