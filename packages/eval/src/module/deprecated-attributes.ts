import type { ResourceName } from "@planwalk/addrs";
import type { AttributeSchema, BlockSchema } from "@planwalk/schema";
import { isMapping, isSequence, mapParts, type PathStep, type Value, withMarks } from "@planwalk/values/internal";
import { deprecationMark } from "../expressions/deprecation.ts";

type Parts = Pick<BlockSchema, "attributes"> & Partial<Pick<BlockSchema, "blocks">>;
type Marker = (value: Value) => Value;

const markersByBlock = new WeakMap<Parts, ReadonlyMap<string, Marker>>();
const markedValues = new WeakMap<Value, Value>();

/** Marks a resource's value, unless the reference goes straight on to an attribute that is not deprecated. */
export function markDeprecatedAttributes(
  block: BlockSchema,
  resource: ResourceName,
  value: Value,
  isOneInstance: boolean,
  next: PathStep | undefined,
): Value {
  const markers = markersByBlock.get(block) ?? markersOf(block, resource.text.replace(/\.[^.]*$/, ""));
  if (markers.size === 0 || (isOneInstance && next?.kind === "attribute" && !markers.has(next.name))) return value;
  const marked = markedValues.get(value) ?? (isOneInstance ? markObject(markers, value) : markEach(markers, value));
  markedValues.set(value, marked);
  return marked;
}

function markersOf(parts: Parts, origin: string): ReadonlyMap<string, Marker> {
  const known = markersByBlock.get(parts);
  if (known) return known;
  const markers = new Map<string, Marker>();
  const add = (name: string, schema: AttributeSchema | BlockSchema, inner: Parts | undefined, nesting?: string) => {
    const nested = inner && markersOf(inner, `${origin}.${name}`);
    if (schema.deprecated) {
      const mark = deprecationMark(schema, `${origin}.${name}`, schema.deprecationMessage ?? "");
      markers.set(name, (value) => withMarks(value, [mark]));
    } else if (nested?.size) {
      markers.set(name, (value) =>
        (nesting === "single" || nesting === "group" ? markObject : markEach)(nested, value),
      );
    }
  };
  for (const [name, attribute] of parts.attributes) add(name, attribute, attribute.nested, attribute.nested?.nesting);
  for (const [name, { block, nesting }] of parts.blocks ?? []) add(name, block, block, nesting);
  markersByBlock.set(parts, markers);
  return markers;
}

function markObject(markers: ReadonlyMap<string, Marker>, object: Value): Value {
  if (!isMapping(object)) return object;
  return mapParts(object, (part, name) => markers.get(String(name))?.(part) ?? part);
}

function markEach(markers: ReadonlyMap<string, Marker>, objects: Value): Value {
  return isMapping(objects) || isSequence(objects)
    ? mapParts(objects, (object) => markObject(markers, object))
    : objects;
}
