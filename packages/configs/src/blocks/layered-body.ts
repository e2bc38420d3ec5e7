import { error, formatPlace } from "@planwalk/diagnostics";
import type { Block, Body, BodyContent, BodyShape } from "@planwalk/hcl/internal";

/** How two bodies read as one. */
interface Layering {
  /** Whether a required argument may be in either body, and not only in the lower. */
  readonly sharesRequired: boolean;
  join(lower: BodyContent, upper: BodyContent): BodyContent;
}

function allOptional(shape: BodyShape): BodyShape {
  return { attributes: shape.attributes.map(({ name }) => ({ name })), blocks: shape.blocks };
}

function layer(lower: Body, upper: Body, layering: Layering): Body {
  const lowerShape = (shape: BodyShape, above: BodyContent): BodyShape => {
    if (!layering.sharesRequired) return shape;
    const attributes = shape.attributes.map((one) => (above.attributes.has(one.name) ? { name: one.name } : one));
    return { attributes, blocks: shape.blocks };
  };
  return {
    range: lower.range,
    missingItemRange: lower.missingItemRange,
    read(shape) {
      const above = upper.read(allOptional(shape));
      return layering.join(lower.read(lowerShape(shape, above)), above);
    },
    readPartial(shape) {
      const above = upper.readPartial(allOptional(shape));
      const below = lower.readPartial(lowerShape(shape, above));
      return { ...layering.join(below, above), rest: layer(below.rest, above.rest, layering) };
    },
    readAttributes: () =>
      layering.join({ ...lower.readAttributes(), blocks: [] }, { ...upper.readAttributes(), blocks: [] }),
    readAll: () => layering.join(lower.readAll(), upper.readAll()),
  };
}

function generatedType(block: Block): string | undefined {
  return block.type === "dynamic" ? block.labels[0] : block.type;
}

/** An override replaces single arguments, and all nested blocks of a type at once. */
export function overriddenBody(base: Body, override: Body): Body {
  return layer(base, override, {
    sharesRequired: false,
    join(lower, upper) {
      const replaced = new Set(upper.blocks.map(generatedType));
      return {
        attributes: new Map([...lower.attributes, ...upper.attributes]),
        blocks: [...lower.blocks.filter((block) => !replaced.has(generatedType(block))), ...upper.blocks],
        diagnostics: [...lower.diagnostics, ...upper.diagnostics],
      };
    },
  });
}

/** The `_` block holds arguments whose names would otherwise be taken for meta-arguments. */
export function escapedBody(outer: Body, escaped: Body): Body {
  return layer(outer, escaped, {
    sharesRequired: true,
    join(lower, upper) {
      const repeats = [...upper.attributes.values()].flatMap(({ name, nameRange }) => {
        const first = lower.attributes.get(name);
        if (!first) return [];
        return error(
          "Argument set in two places",
          `"${name}" is also set at ${formatPlace(first.nameRange)}.`,
          nameRange,
        );
      });
      return {
        attributes: new Map([...upper.attributes, ...lower.attributes]),
        blocks: [...lower.blocks, ...upper.blocks],
        diagnostics: [...lower.diagnostics, ...upper.diagnostics, ...repeats],
      };
    },
  });
}
