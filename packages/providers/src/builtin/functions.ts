import { type Diagnostic, positionAt } from "@planwalk/diagnostics/internal";
import { evaluate, FunctionError, isIdentifier, parseNative } from "@planwalk/hcl/internal";
import {
  dynamicType,
  isMapping,
  objectValue,
  stringType,
  stringValue,
  type Type,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import type { FunctionHandler } from "../in-process/handlers.ts";
import { assignmentsText, expressionText } from "./source-text.ts";

export function builtinFunctions(): ReadonlyMap<string, FunctionHandler> {
  const encoder = { parameters: [{ name: "value", type: dynamicType, allowUnknown: true }], returns: stringType };
  const decoder = { parameters: [{ name: "src", type: stringType }], returns: dynamicType };
  return new Map([
    ["decode_tfvars", unary({ ...decoder, summary: "Reads the text of a .tfvars file as an object" }, decodeVariables)],
    ["encode_expr", unary({ ...encoder, summary: "Writes a value as an expression" }, encodeExpression)],
    ["encode_tfvars", unary({ ...encoder, summary: "Writes an object as a .tfvars file" }, encodeVariables)],
  ]);
}

function unary(schema: FunctionHandler["schema"], call: (value: Value) => Value): FunctionHandler {
  return {
    schema,
    call([value, ...extra]) {
      if (!value || extra.length > 0) throw new FunctionError("the function takes one argument");
      return call(value);
    },
  };
}

const OPENERS: Partial<Record<Type["kind"], string>> = {
  object: "{",
  map: "{",
  tuple: "[",
  list: "[",
  set: "[",
  string: '"',
};

function encodeExpression(value: Value): Value {
  if (value.isWhollyKnown) return stringValue(expressionText(value));
  const mayBeNull = value.kind === "unknown" && !value.refinement.notNull;
  return unknownValue(stringType, { notNull: true, prefix: mayBeNull ? undefined : OPENERS[value.type.kind] });
}

function encodeVariables(value: Value): Value {
  if (!value.isWhollyKnown) return unknownValue(stringType, { notNull: true });
  if (!isMapping(value)) throw new FunctionError("an object or a map of variables is required", 0);
  // The key is not named, because the argument may have been sensitive.
  if (![...value.entries.keys()].every(isIdentifier)) {
    throw new FunctionError("every key must be an identifier, since it becomes the name of a variable", 0);
  }
  return stringValue(assignmentsText(value.entries));
}

function decodeVariables(text: Value): Value {
  if (text.kind === "unknown") return unknownValue();
  if (text.kind !== "string") throw new FunctionError("a string is required", 0);
  const { body } = checked(parseNative({ name: "decode_tfvars", text: text.value }));
  const { attributes } = checked(body.readAttributes());
  return objectValue([...attributes].map(([name, { expression }]) => [name, checked(evaluate(expression)).value]));
}

function checked<T extends { readonly diagnostics: readonly Diagnostic[] }>(result: T): T {
  const problem = result.diagnostics.find(({ severity }) => severity === "error");
  if (!problem) return result;
  const line = problem.range ? positionAt(problem.range.file, problem.range.start).line : 1;
  // A detail could quote the text, which may have been sensitive.
  throw new FunctionError(`line ${line} is not valid in a .tfvars file (${problem.summary})`, 0);
}
