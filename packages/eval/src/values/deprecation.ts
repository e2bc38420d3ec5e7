import type { ResourceName } from "@planwalk/addrs";
import { type Range, warning } from "@planwalk/diagnostics";
import type { AttributeSchema, BlockSchema } from "@planwalk/schema";
import {
  isMapping,
  isSequence,
  type Mark,
  mapParts,
  markedPaths,
  type Path,
  type PathStep,
  type Value,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values";
import { report, type Site } from "../expressions/site.ts";

// A deprecated output or attribute is marked, so that the warning appears where its value ends up being used.

type Deprecation = Extract<Mark, object>;

const isDeprecation = (mark: Mark): mark is Deprecation => typeof mark === "object";
const marksByDeclaration = new WeakMap<object, Deprecation>();

export function deprecationMark(declaration: object, origin: string, message: string): Deprecation {
  const mark = marksByDeclaration.get(declaration) ?? { kind: "deprecated", origin, message };
  marksByDeclaration.set(declaration, mark);
  return mark;
}

export function withoutDeprecations(value: Value): Value {
  return value.deepMarks.some(isDeprecation) ? withoutMarksDeep(value, isDeprecation) : value;
}

/** Warns of each deprecated part of a value, and returns it without those marks. */
export function reportDeprecated(site: Site, value: Value, rangeOf: (path: Path) => Range): Value {
  if (value.deepMarks.length === 0 || !value.deepMarks.some(isDeprecation)) return value;
  for (const mark of isSilenced(site) ? [] : value.deepMarks.filter(isDeprecation)) {
    const detail = `This uses ${mark.origin}, which is deprecated. ${mark.message}`.trimEnd();
    report(
      site,
      markedPaths(value, mark).map((path) => warning("Use of a deprecated value", detail, rangeOf(path))),
    );
  }
  return withoutDeprecations(value);
}

/** For a value that is only being passed on: parts of it that are deprecated may never be used. */
export function reportIfDeprecatedItself(site: Site, value: Value, range: Range): Value {
  return value.marks.some(isDeprecation) ? reportDeprecated(site, value, () => range) : value;
}

export function isSilenced(site: Site): boolean {
  for (let node = site.module.static.node; node.parent; node = node.parent) {
    if (node.call?.ignoreNestedDeprecations) return true;
  }
  return false;
}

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
