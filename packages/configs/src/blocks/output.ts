import { type Diagnostic, error } from "@planwalk/diagnostics";
import type { Block } from "@planwalk/hcl/internal";
import { unknownValue } from "@planwalk/values";
import type { Output } from "../model/module.ts";
import { readConditions } from "./conditions.ts";
import { Content, readLabel } from "./content.ts";
import { readDependsOn } from "./meta-arguments.ts";
import { readTyping } from "./variable.ts";

const OPTIONAL = ["type", "description", "sensitive", "ephemeral", "deprecated", "depends_on"];
const BLOCKS = { precondition: [], postcondition: [] };

export function readOutput(block: Block, diagnostics: Diagnostic[], base?: Output): Output {
  const grammar = base ? { optional: ["value", ...OPTIONAL] } : { required: ["value"], optional: OPTIONAL };
  const content = Content.closed(block.body, { ...grammar, blocks: BLOCKS }, diagnostics);
  for (const { range } of content.blocks("postcondition")) {
    content.report("Postcondition in an output", "An output can have only preconditions.", range);
  }
  const written = content.expression("type");
  const range = base?.range ?? block.range;
  const expression = content.expression("value") ?? base?.expression;
  return {
    name: readLabel(block, 0, diagnostics),
    range,
    expression: expression ?? { kind: "literal", value: unknownValue(), range },
    ...(written ? readTyping(written, diagnostics) : { type: base?.type, typeDefaults: base?.typeDefaults }),
    description: content.text("description") ?? base?.description,
    sensitive: content.flag("sensitive") ?? base?.sensitive ?? false,
    ephemeral: content.flag("ephemeral") ?? base?.ephemeral ?? false,
    deprecated: content.text("deprecated") ?? base?.deprecated,
    deprecatedRange: content.attribute("deprecated")?.range ?? base?.deprecatedRange,
    dependsOn: readDependsOn(content, base),
    preconditions: readConditions(content, "precondition", base?.preconditions),
  };
}

/** Some settings make sense only where another module reads the output. */
export function checkRootOutput({ ephemeral, range, deprecatedRange }: Output): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  if (ephemeral) {
    diagnostics.push(error("Ephemeral root output", "The root module's outputs are stored in the state.", range));
  }
  if (deprecatedRange) {
    diagnostics.push(
      error("Deprecated root output", "No module calls this one, so nobody can be warned.", deprecatedRange),
    );
  }
  return diagnostics;
}
