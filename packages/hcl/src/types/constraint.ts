import {
  type Diagnostic,
  didYouMean,
  error,
  failed,
  hasErrors,
  type Outcome,
  ok,
} from "@planwalk/diagnostics/internal";
import {
  boolType,
  convert,
  describeProblem,
  dynamicType,
  listType,
  mapType,
  numberType,
  objectType,
  setType,
  stringType,
  type Type,
  tupleType,
  type Value,
} from "@planwalk/values/internal";
import { compute } from "../evaluate/evaluate.ts";
import { failedSince } from "../evaluate/problems.ts";
import { CONSTANTS_ONLY } from "../evaluate/scope.ts";
import { asCall, asKeyword, asList, asPairs } from "../static/readings.ts";
import type { Call, Expression } from "../tree.ts";
import { ELEMENT, type TypeDefaults } from "./defaults.ts";

/** A variable's `type`, with the defaults of its optional attributes. */
export interface TypeConstraint {
  readonly type: Type;
  /** Present if an optional attribute, at any depth, has a default. */
  readonly defaults?: TypeDefaults;
}

/** Reads a further kind of type, written `name(word)`. A text says what is wrong with it. */
export type MoreTypes = (name: string, word: string | undefined) => Type | string | undefined;

const KEYWORDS = new Map<string, Type>([
  ["string", stringType],
  ["number", numberType],
  ["bool", boolType],
  ["any", dynamicType],
]);
const COLLECTIONS = new Map([
  ["list", listType],
  ["set", setType],
  ["map", mapType],
]);
const EXAMPLES = new Map([
  ["list", "list(string)"],
  ["set", "set(string)"],
  ["map", "map(string)"],
  ["tuple", "tuple([string, number])"],
  ["object", "object({ name = string })"],
]);

/** Reads a type as it is written in a variable: `map(object({ port = optional(number, 80) }))`. */
export function parseTypeConstraint(
  expression: Expression,
  more: MoreTypes = () => undefined,
): Outcome<TypeConstraint> {
  const diagnostics: Diagnostic[] = [];
  const constraint = readType(expression, more, diagnostics);
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(constraint);
}

function invalid(detail: string, { range }: Expression, diagnostics: Diagnostic[]): TypeConstraint {
  diagnostics.push(error("Malformed type", detail, range));
  return { type: dynamicType };
}

function misused(name: string): string {
  const example = EXAMPLES.get(name);
  if (example) return `The type ${name} takes one argument, as in ${example}.`;
  if (KEYWORDS.has(name)) return `The type ${name} takes no arguments.`;
  if (name === "optional") return "Only the type of an object's attribute can be wrapped in optional().";
  return `"${name}" is not a type.${didYouMean(name, [...KEYWORDS.keys(), ...EXAMPLES.keys()])}`;
}

function readType(expression: Expression, more: MoreTypes, diagnostics: Diagnostic[]): TypeConstraint {
  const keyword = asKeyword(expression);
  if (keyword !== undefined) {
    const type = KEYWORDS.get(keyword);
    return type ? { type } : invalid(misused(keyword), expression, diagnostics);
  }
  const call = asCall(expression);
  if (!call)
    return invalid("Write a type, without quotes: for example number or list(string).", expression, diagnostics);
  const [argument, extra] = call.arguments;
  if (!argument || extra) return invalid(misused(call.name), extra ?? call, diagnostics);

  const own = more(call.name, asKeyword(argument));
  if (own) return typeof own === "string" ? invalid(own, call, diagnostics) : { type: own };
  const collectionOf = COLLECTIONS.get(call.name);
  if (collectionOf) {
    const element = readType(argument, more, diagnostics);
    return withDefaults(collectionOf(element.type), new Map([[ELEMENT, element]]));
  }
  if (call.name === "tuple") return readTuple(argument, more, diagnostics);
  return call.name === "object"
    ? readObject(argument, more, diagnostics)
    : invalid(misused(call.name), call, diagnostics);
}

function withDefaults(
  type: Type,
  parts: ReadonlyMap<string, TypeConstraint>,
  values: ReadonlyMap<string, Value> = new Map(),
): TypeConstraint {
  const children = new Map([...parts].flatMap(([key, { defaults }]) => (defaults ? [[key, defaults] as const] : [])));
  return children.size + values.size === 0 ? { type } : { type, defaults: { type, values, children } };
}

function readTuple(argument: Expression, more: MoreTypes, diagnostics: Diagnostic[]): TypeConstraint {
  const elements = asList(argument)?.map((element) => readType(element, more, diagnostics));
  if (!elements) return invalid(misused("tuple"), argument, diagnostics);
  const parts = new Map(elements.map((element, index) => [String(index), element]));
  return withDefaults(tupleType(elements.map(({ type }) => type)), parts);
}

function readObject(argument: Expression, more: MoreTypes, diagnostics: Diagnostic[]): TypeConstraint {
  const pairs = asPairs(argument);
  if (!pairs) return invalid(misused("object"), argument, diagnostics);
  const parts = new Map<string, TypeConstraint>();
  const optional = new Set<string>();
  const values = new Map<string, Value>();
  for (const { key, value } of pairs) {
    const name = asKeyword(key)?.normalize();
    const call = asCall(value);
    if (name === undefined)
      invalid("An attribute of an object type needs a plain name, without quotes.", key, diagnostics);
    else if (parts.has(name)) invalid(`The attribute "${name}" is given twice.`, key, diagnostics);
    else if (call?.name === "optional") {
      const { constraint, fallback } = readOptional(call, more, diagnostics);
      parts.set(name, constraint);
      optional.add(name);
      if (fallback) values.set(name, fallback);
    } else parts.set(name, readType(value, more, diagnostics));
  }
  const attributes = [...parts].map(([name, { type }]) => [name, type] as const);
  return withDefaults(objectType(attributes, optional), parts, values);
}

function readOptional(
  call: Call,
  more: MoreTypes,
  diagnostics: Diagnostic[],
): { constraint: TypeConstraint; fallback?: Value } {
  const [type, fallback, extra] = call.arguments;
  if (!type || extra) {
    const detail = "Write optional(TYPE) or optional(TYPE, DEFAULT).";
    return { constraint: invalid(detail, extra ?? call, diagnostics) };
  }
  const constraint = readType(type, more, diagnostics);
  const start = diagnostics.length;
  const given = fallback && compute(fallback, CONSTANTS_ONLY, diagnostics);
  if (!given || failedSince(diagnostics, start)) return { constraint };

  const conversion = convert(given, constraint.type);
  if (conversion.ok) return { constraint, fallback: conversion.value };
  const detail = `The default does not fit the attribute's type: ${describeProblem(conversion.problem)}.`;
  diagnostics.push(error("Default does not fit its attribute", detail, fallback.range));
  return { constraint };
}
