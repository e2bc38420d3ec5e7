import type { Target } from "@planwalk/addrs";
import type { Diagnostic } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";
import type { Removed } from "../model/module.ts";
import { Content, type Grammar } from "./content.ts";
import { readProvisioner } from "./provisioner.ts";
import { readAddress } from "./references.ts";

const GRAMMAR: Grammar = { required: ["from"], blocks: { lifecycle: [], connection: [], provisioner: ["type"] } };

function whyNotRemovable(from: Target): string | undefined {
  if (from.module.text !== from.module.path.text || (from.kind === "resource" && from.key !== undefined)) {
    return "A removed block covers all instances, so its address has no keys.";
  }
  if (from.kind === "resource" && from.resource.mode !== "managed") {
    return "Only managed resources and modules need a removed block. Just delete this one from the configuration.";
  }
  return undefined;
}

function readDestroy(content: Content): Pick<Removed, "destroy" | "isDestroyWritten"> {
  const choices = content
    .blocks("lifecycle")
    .flatMap(({ body }) => Content.closed(body, { optional: ["destroy"] }, content.diagnostics).flag("destroy") ?? []);
  return { destroy: choices.at(-1) ?? true, isDestroyWritten: choices.length > 0 };
}

export function readRemoved({ body, range }: Block, diagnostics: Diagnostic[]): Removed | undefined {
  const content = Content.closed(body, GRAMMAR, diagnostics);
  const from = readAddress(content, "from");
  const objection = from && whyNotRemovable(from);
  if (objection) content.report("Unusable address", objection, content.expression("from")?.range ?? range);

  const provisioners = content.blocks("provisioner").map((block) => readProvisioner(block, diagnostics));
  for (const provisioner of provisioners.filter(({ when }) => when !== "destroy")) {
    content.report("Provisioner would never run", "In a removed block it needs when = destroy.", provisioner.range);
  }
  for (const block of from?.kind === "module" ? content.blocks("provisioner", "connection") : []) {
    content.report(`Invalid "${block.type}" block`, "It applies to a removed resource, not a module.", block.range);
  }
  const removed = { ...readDestroy(content), connection: content.single("connection"), provisioners, range };
  return from && !objection ? { ...removed, from } : undefined;
}
