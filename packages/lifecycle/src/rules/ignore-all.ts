import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "@planwalk/schema";
import { mapParts, nullValue, type Value } from "@planwalk/values/internal";

type Shape = Pick<BlockSchema, "attributes"> & Partial<Pick<BlockSchema, "blocks">>;

/**
 * Under `ignore_changes = all` the prior object stands in for the configuration, without the attributes that only the
 * provider can set.
 */
export function asConfiguration(shape: Shape, prior: Value): Value {
  return mapParts(prior, (value, name) => {
    const attribute = shape.attributes.get(String(name));
    if (attribute) return configurablePart(attribute, value);
    const nested = shape.blocks?.get(String(name));
    return nested ? inEachObject(nested.nesting, nested.block, value) : value;
  });
}

function configurablePart(attribute: AttributeSchema, value: Value): Value {
  if (attribute.computed && !attribute.optional) return nullValue(value.type);
  return attribute.nested ? inEachObject(attribute.nested.nesting, attribute.nested, value) : value;
}

function inEachObject(nesting: NestedBlockSchema["nesting"], shape: Shape, value: Value): Value {
  if (nesting === "single" || nesting === "group") return asConfiguration(shape, value);
  return mapParts(value, (object) => asConfiguration(shape, object));
}
