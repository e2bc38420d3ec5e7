import { attributeStep, indexStep, type Path, type Problem } from "../model/path.ts";
import { unknownValue } from "../model/unknown.ts";
import { describeType } from "./print.ts";
import { isCollectionType, numberType, stringType, type Type } from "./type.ts";

/** Where `type` differs from `wanted`, in which `any` fits everything. Nothing is converted. */
export function conformanceProblems(type: Type, wanted: Type): Problem[] {
  return conforms(type, wanted) ? [] : [...differences(type, wanted, [])];
}

/** Instances come in a few types, so those that fitted are remembered. */
const fitting = new WeakMap<Type, WeakSet<Type>>();

export function conforms(type: Type, wanted: Type): boolean {
  if (type === wanted || fitting.get(wanted)?.has(type)) return true;
  if (!differences(type, wanted, []).next().done) return false;
  fitting.set(wanted, (fitting.get(wanted) ?? new WeakSet()).add(type));
  return true;
}

function* differences(type: Type, wanted: Type, path: Path): Generator<Problem> {
  if (type === wanted || wanted.kind === "dynamic") return;
  if (type.kind === "object" && wanted.kind === "object") {
    for (const name of type.attributes.keys()) {
      if (!wanted.attributes.has(name)) yield { message: `there should be no attribute "${name}"`, path };
    }
    for (const [name, wantedPart] of wanted.attributes) {
      const part = type.attributes.get(name);
      if (part) yield* differences(part, wantedPart, [...path, attributeStep(name)]);
      else yield { message: `the attribute "${name}" is missing`, path };
    }
  } else if (type.kind === "tuple" && wanted.kind === "tuple") {
    if (type.elements.length !== wanted.elements.length) {
      yield { message: `expected ${wanted.elements.length} elements, found ${type.elements.length}`, path };
      return;
    }
    for (const [index, part] of type.elements.entries()) {
      yield* differences(part, wanted.elements[index] ?? part, [...path, indexStep(index)]);
    }
  } else if (isCollectionType(type) && isCollectionType(wanted) && type.kind === wanted.kind) {
    const anyKey = unknownValue(type.kind === "map" ? stringType : numberType);
    yield* differences(type.element, wanted.element, [...path, { kind: "index", key: anyKey }]);
  } else {
    yield { message: `expected ${describeType(wanted)}, found ${describeType(type)}`, path };
  }
}
