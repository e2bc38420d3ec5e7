import type { Diagnostic } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";
import type { Check } from "../model/module.ts";
import { readConditions } from "./conditions.ts";
import { Content, readLabel } from "./content.ts";
import type { Requirements } from "./provider-reference.ts";
import { readResource } from "./resource.ts";

function refuseMetaArguments(data: Block, parent: Content): void {
  // The data source's own reader reports whatever else is wrong with its body.
  const content = Content.open(data.body, { optional: ["count", "for_each"], blocks: { lifecycle: [] } }, []);
  for (const found of [content.attribute("count"), content.attribute("for_each"), ...content.blocks("lifecycle")]) {
    if (!found) continue;
    const detail = "The data source of a check block cannot have count, for_each or a lifecycle block.";
    parent.report("Not allowed in a check block", detail, found.range);
  }
}

export function readCheck(block: Block, requirements: Requirements, diagnostics: Diagnostic[]): Check {
  const name = readLabel(block, 0, diagnostics);
  const content = Content.closed(block.body, { blocks: { data: ["type", "name"], assert: [] } }, diagnostics);
  const assertions = readConditions(content, "assert");
  if (assertions.length === 0) {
    content.report("Check asserts nothing", 'A check block needs at least one valid "assert" block.', block.range);
  }
  const data = content.single("data");
  if (data) refuseMetaArguments(data, content);
  return {
    name,
    range: block.range,
    dataSource: data && { ...readResource(data, requirements, diagnostics), check: name },
    assertions,
  };
}
