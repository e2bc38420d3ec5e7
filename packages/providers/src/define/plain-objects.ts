import { type BlockSchema, blockType } from "@planwalk/schema";
import { convert, describeProblem, fromPlain, type Type, toPlain, unknownAsNull, type Value } from "@planwalk/values";
import { Refusal, type Session } from "../in-process/handlers.ts";
import { withAttributes } from "../in-process/objects.ts";

export type PlainObject = Readonly<Record<string, unknown>>;

/** What is still to be computed appears as null. */
export function toPlainObject(object: Value): PlainObject {
  return toPlain(unknownAsNull(object)) as PlainObject;
}

export function contextOf({ config, signal }: Session): { config: PlainObject; signal: AbortSignal } {
  if (config?.isWhollyKnown) return { config: toPlainObject(config), signal };
  const state = config ? "has values that are not known until apply" : "has not been given";
  throw new Refusal("The provider is not ready", `Its configuration ${state}.`);
}

export function toValue(plain: unknown, type: Type, what: string): Value {
  const converted = convert(fromPlain(plain), type);
  if (converted.ok) return converted.value;
  throw new Refusal("Bug in the provider", `${what} has the wrong type: ${describeProblem(converted.problem)}.`);
}

/**
 * Lays a function's answer over the object that it was called with. An attribute that comes back as it was `given`
 * keeps its value, because the trip through JavaScript would turn a list of a dynamic attribute into a tuple.
 */
export function withAnswer(block: BlockSchema, object: Value, given: PlainObject, answer: unknown): Value {
  const type = blockType(block);
  const changes: [string, Value][] = [];
  for (const [name, plain] of Object.entries(answer ?? {})) {
    const wanted = type.kind === "object" ? type.attributes.get(name) : undefined;
    if (!wanted) throw new Refusal("Bug in the provider", `It returned "${name}", which is not in its schema.`);
    if (plain === undefined || plain === given[name] || block.attributes.get(name)?.writeOnly) continue;
    changes.push([name, toValue(plain, wanted, `The "${name}" that it returned`)]);
  }
  return unknownAsNull(withAttributes(object, changes));
}
