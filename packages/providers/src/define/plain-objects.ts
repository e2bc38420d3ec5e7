import { type BlockSchema, blockType } from "@planwalk/schema/internal";
import {
  type Conversion,
  convert,
  describeProblem,
  fromPlain,
  type Problem,
  type Type,
  toPlain,
  unknownAsNull,
  type Value,
} from "@planwalk/values";
import { PartialResult, Rejection, type Running } from "../in-process/handlers.ts";
import { withAttributes } from "../in-process/objects.ts";
import type { ProviderDiagnostic } from "../provider.ts";

export type PlainObject = Readonly<Record<string, unknown>>;

/** What is still to be computed appears as null. */
export function toPlainObject(object: Value): PlainObject {
  return toPlain(unknownAsNull(object)) as PlainObject;
}

export function contextOf({ config, signal }: Running): { config: PlainObject; signal: AbortSignal } {
  if (config?.isWhollyKnown) {
    let own: AbortSignal | undefined;
    return {
      config: toPlainObject(config),
      // One for each call, since Node warns of a leak when more than ten listen to the same.
      get signal() {
        own ??= AbortSignal.any([signal]);
        return own;
      },
    };
  }
  const state = config ? "has values that are not known until apply" : "has not been given";
  throw new Rejection("The provider is not ready", `Its configuration ${state}.`);
}

function conversionOf(plain: unknown, type: Type): Conversion {
  try {
    return convert(fromPlain(plain), type);
  } catch {
    return { ok: false, problem: { message: "it is not plain data", path: [] } };
  }
}

function misfit(what: string, problem: Problem | undefined): Rejection {
  const fault = problem ? `has the wrong type: ${describeProblem(problem)}` : "is not in its schema";
  return new Rejection("Bug in the provider", `${what} ${fault}.`);
}

export function toValue(plain: unknown, type: Type, what: string): Value {
  const converted = conversionOf(plain, type);
  if (converted.ok) return converted.value;
  throw misfit(what, converted.problem);
}

/**
 * Lays a function's answer over the object that it was called with. An attribute that comes back as it was `given`
 * keeps its value, because the trip through JavaScript would turn a list of a dynamic attribute into a tuple.
 */
export function withAnswer(block: BlockSchema, object: Value, given: PlainObject, answer: unknown): Value {
  const type = blockType(block);
  const changes: [string, Value][] = [];
  const problems: ProviderDiagnostic[] = [];
  for (const [name, plain] of Object.entries(answer ?? {})) {
    if (plain === undefined || plain === given[name] || block.attributes.get(name)?.writeOnly) continue;
    const wanted = type.kind === "object" ? type.attributes.get(name) : undefined;
    const converted = wanted && conversionOf(plain, wanted);
    if (converted?.ok) changes.push([name, converted.value]);
    else problems.push(misfit(`The "${name}" that it returned`, converted?.problem).diagnostic);
  }
  const result = unknownAsNull(withAttributes(object, changes));
  if (problems.length > 0) throw new PartialResult(result, problems);
  return result;
}
