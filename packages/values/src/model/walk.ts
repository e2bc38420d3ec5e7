import { dynamicType, isCollectionType, type Type } from "../types/type.ts";
import { listValue, mapValue, setValue, tupleValue } from "./collections.ts";
import type { Mark } from "./mark.ts";
import { containsMark, hasMark, withMarks } from "./marking.ts";
import { container, typeIfKnown } from "./node.ts";
import { attributeStep, indexStep, type Path, type PathStep, stepKey } from "./path.ts";
import { nullValue } from "./primitives.ts";
import { isMapping, isSequence, type Value } from "./value.ts";

type Key = string | number;

function elementTypeOf(original: Value, parts: Iterable<Value>): Type {
  for (const part of parts) if (part.type !== dynamicType) return part.type;
  return isCollectionType(original.type) ? original.type.element : dynamicType;
}

/** The same kind of value, marks included, with each direct part replaced. It is `value` itself if none changes. */
export function mapParts(value: Value, replace: (part: Value, key: Key) => Value): Value {
  if (isSequence(value)) {
    const items = value.items.map((item, index) => replace(item, index));
    if (items.every((item, index) => item === value.items[index])) return value;
    if (value.kind === "tuple") return withMarks(tupleValue(items), value.marks);
    return withMarks((value.kind === "list" ? listValue : setValue)(elementTypeOf(value, items), items), value.marks);
  }
  if (!isMapping(value)) return value;
  let entries: Map<string, Value> | undefined;
  let type = typeIfKnown(value);
  for (const key of value.entries.keys()) {
    const part = value.entries.get(key) as Value;
    const replacement = replace(part, key);
    if (replacement === part) continue;
    entries ??= new Map(value.entries);
    entries.set(key, replacement);
    if (type && typeIfKnown(replacement) !== part.type) type = undefined;
  }
  if (!entries) return value;
  if (value.kind === "object") return container("object", entries, type, value.marks);
  return withMarks(mapValue(elementTypeOf(value, entries.values()), entries), value.marks);
}

function stepInto(parent: Value, part: Value, key: Key): PathStep {
  if (parent.kind === "set") return { kind: "index", key: part };
  return parent.kind === "object" ? attributeStep(String(key)) : indexStep(key);
}

/** Rebuilds a value from the leaves up. */
export function transform(value: Value, replace: (value: Value, path: Path) => Value): Value {
  const visit = (parent: Value, path: Path): Value =>
    replace(
      mapParts(parent, (part, key) => visit(part, [...path, stepInto(parent, part, key)])),
      path,
    );
  return visit(value, []);
}

/** The same value, with null for each unknown part. */
export function unknownAsNull(value: Value): Value {
  if (value.isWhollyKnown) return value;
  return value.kind === "unknown" ? withMarks(nullValue(value.type), value.marks) : mapParts(value, unknownAsNull);
}

/** Every place that has the mark, outer ones first. */
export function markedPaths(value: Value, mark: Mark): Path[] {
  const paths: Path[] = [];
  const visit = (parent: Value, path: Path): void => {
    if (hasMark(parent, mark)) paths.push(path);
    const parts = isSequence(parent) ? parent.items.entries() : isMapping(parent) ? parent.entries : [];
    for (const [key, part] of parts) {
      if (containsMark(part, mark)) visit(part, [...path, stepInto(parent, part, key)]);
    }
  };
  if (containsMark(value, mark)) visit(value, []);
  return paths;
}

/** Marks each place that exists. A path into a set marks the whole set. */
export function markPaths(value: Value, paths: readonly Path[], mark: Mark): Value {
  if (paths.length === 0) return value;
  const marks = [mark];
  const visit = (parent: Value, reaching: readonly Path[], depth: number): Value => {
    if (parent.kind === "set") {
      const applies = parent.items.length > 0 || reaching.some((path) => path.length === depth);
      return applies ? withMarks(parent, marks) : parent;
    }
    const onward = new Map<Key | undefined, Path[]>();
    let endsHere = false;
    for (const path of reaching) {
      const step = path[depth];
      if (!step) endsHere = true;
      else if (!onward.get(stepKey(step))?.push(path)) onward.set(stepKey(step), [path]);
    }
    const markPart = (part: Value, key: Key): Value => {
      const group = onward.get(key);
      return group ? visit(part, group, depth + 1) : part;
    };
    const inner = onward.size > 0 ? mapParts(parent, markPart) : parent;
    return endsHere ? withMarks(inner, marks) : inner;
  };
  return visit(value, paths, 0);
}
