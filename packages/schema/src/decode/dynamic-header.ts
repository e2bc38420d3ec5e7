import { type Diagnostic, error } from "@planwalk/diagnostics";
import { asList, asReference, type Block, type Body, type BodyShape, type Expression } from "@planwalk/hcl/internal";

export const DYNAMIC_BLOCK = { type: "dynamic", labels: ["type"] };

const UNLABELLED: BodyShape = {
  attributes: [{ name: "for_each", required: true }, { name: "iterator" }],
  blocks: [{ type: "content", labels: [] }],
};
const LABELLED: BodyShape = {
  ...UNLABELLED,
  attributes: [...UNLABELLED.attributes, { name: "labels", required: true }],
};

interface DynamicHeader {
  readonly forEach: Expression;
  readonly iterator: string;
  readonly label: Expression | undefined;
  readonly content: Body;
}

/** The parts of a `dynamic` block, unless it is malformed. */
export function readDynamicHeader(
  block: Block,
  isLabelled: boolean,
  diagnostics: Diagnostic[],
): DynamicHeader | undefined {
  const { attributes, blocks, diagnostics: shapeErrors } = block.body.read(isLabelled ? LABELLED : UNLABELLED);
  const forEach = attributes.get("for_each")?.expression;
  if (!forEach || shapeErrors.length > 0) {
    diagnostics.push(...shapeErrors);
    return undefined;
  }
  const errorsBefore = diagnostics.length;
  const iterator = attributes.get("iterator");
  const labels = attributes.get("labels");
  const name = iterator ? readIterator(iterator.expression, diagnostics) : block.labels[0];
  const label = labels && readLabel(labels.expression, diagnostics);
  const [content, another] = blocks;
  if (!content) {
    const detail = 'A dynamic block needs a "content" block, which gives the body of each block that it makes.';
    diagnostics.push(error("Missing content block", detail, block.body.missingItemRange));
  }
  if (another)
    diagnostics.push(error("Second content block", 'A dynamic block has just one "content" block.', another.range));
  if (!content || name === undefined || diagnostics.length > errorsBefore) return undefined;
  return { forEach, iterator: name, label, content: content.body };
}

function readIterator(expression: Expression, diagnostics: Diagnostic[]): string | undefined {
  const reference = asReference(expression);
  if (reference?.steps.length === 0) return reference.root;
  diagnostics.push(
    error("Invalid iterator", "The iterator is one bare name, as in: iterator = rule.", expression.range),
  );
  return undefined;
}

function readLabel(expression: Expression, diagnostics: Diagnostic[]): Expression | undefined {
  const [label, extra] = asList(expression) ?? [];
  if (label && !extra) return label;
  const detail = "These blocks take one label, so write a list of one expression, as in: labels = [rule.key].";
  diagnostics.push(error("Invalid dynamic block labels", detail, (extra ?? expression).range));
  return undefined;
}
