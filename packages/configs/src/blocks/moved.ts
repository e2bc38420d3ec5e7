import type { Diagnostic } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";
import type { Moved } from "../model/module.ts";
import { Content } from "./content.ts";
import { readAddress } from "./references.ts";

export function readMoved({ body, range }: Block, diagnostics: Diagnostic[]): Moved | undefined {
  const content = Content.closed(body, { required: ["from", "to"] }, diagnostics);
  const from = readAddress(content, "from");
  const to = readAddress(content, "to");
  if (!from || !to) return undefined;
  if (from.kind === to.kind) return { from, to, range };
  content.report("Invalid move", `${from.text} is a ${from.kind}, so it cannot move to a ${to.kind}.`, range);
  return undefined;
}
