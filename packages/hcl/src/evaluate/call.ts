import { type Diagnostic, didYouMean, type Range } from "@planwalk/diagnostics/internal";
import {
  convert,
  dynamicType,
  isSequence,
  stringType,
  type Type,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { REFUSED_VALUE } from "../refusals.ts";
import type { Call, Expression } from "../tree.ts";
import { kindOf } from "./access.ts";
import { argumentRange } from "./argument-range.ts";
import { callConverted, countProblem, parameterAt } from "./call-function.ts";
import { type Computation, compile } from "./evaluate.ts";
import {
  FunctionError,
  type FunctionTable,
  type LanguageFunction,
  RefusalError,
  unconvertible,
  type ValueFunction,
} from "./function.ts";
import { fail, failedSince } from "./problems.ts";
import type { Scope } from "./scope.ts";
import { measured } from "./size.ts";

/** A value stands for an element of a last argument that was spread with `...`. */
type Argument = Computation | Value;

/** How a function takes a number of arguments. A call keeps it, since it nearly always meets the same again. */
interface Signature {
  readonly fn: ValueFunction;
  readonly types: readonly Type[];
  readonly problem: string | undefined;
}

function signatureOf(fn: ValueFunction, args: readonly Argument[]): Signature {
  const types = args.map((_, index) => parameterAt(fn, index)?.type ?? dynamicType);
  return { fn, types, problem: countProblem(fn, args.length) };
}

export function compileCall(call: Call): Computation {
  const computations = call.arguments.map(compile);
  let signature: Signature | undefined;
  return (scope, diagnostics) => {
    const fn = scope.functions?.get(call.name);
    if (!fn) return refuseCall(call, scope.functions, diagnostics);
    const args = call.expandsLast ? expandLast(call, computations, scope, diagnostics) : computations;
    if (!args) return unknownValue();
    try {
      if (fn.kind === "expressions")
        return measured(fn.call(allAsWritten(call, args), scope, diagnostics), scope, call.range, diagnostics);
      if (signature?.fn !== fn || signature.types.length !== args.length) signature = signatureOf(fn, args);
      return measured(callWithValues(signature, call, args, scope, diagnostics), scope, call.range, diagnostics);
    } catch (thrown) {
      if (!(thrown instanceof FunctionError)) throw thrown;
      return reportFailure(thrown, fn, call, args, diagnostics);
    }
  };
}

function refuseCall({ name, range, nameRange }: Call, functions: FunctionTable | undefined, into: Diagnostic[]): Value {
  if (functions) return fail(into, "No such function", noSuchFunction(name, functions), nameRange);
  return fail(into, "No function calls here", `This value must be a constant, but it calls ${name}().`, range);
}

function noSuchFunction(name: string, functions: FunctionTable): string {
  const known = functions.adviceOn?.(name);
  if (known) return known;
  const isProviders = name.startsWith("provider::");
  const advice = isProviders ? " Its provider must be in this module's required_providers, and must offer it." : "";
  return `No function is called "${name}".${didYouMean(name, functions.keys()) || advice}`;
}

/** The arguments with `last...` spread out, unless they cannot be counted. */
function expandLast(
  call: Call,
  computations: readonly Computation[],
  scope: Scope,
  diagnostics: Diagnostic[],
): readonly Argument[] | undefined {
  const start = diagnostics.length;
  const last = computations.at(-1)?.(scope, diagnostics);
  if (!last) return computations;
  if (failedSince(diagnostics, start)) return undefined;
  if (isSequence(last)) {
    const items = last.marks.length === 0 ? last.items : last.items.map((item) => withMarks(item, last.marks));
    return [...computations.slice(0, -1), ...items];
  }
  if (last.kind === "unknown" && ["dynamic", "list", "set", "tuple"].includes(kindOf(last))) return undefined;
  const detail = 'Only a list, set or tuple that is not null can be spread with "...".';
  fail(diagnostics, "Cannot spread this argument", detail, lastRange(call));
  return undefined;
}

function lastRange(call: Call): Range {
  return (call.arguments.at(-1) ?? call).range;
}

function asWritten(call: Call, argument: Argument | undefined, index: number): Expression | undefined {
  if (typeof argument === "function") return call.arguments[index];
  return argument && { kind: "literal", value: argument, range: lastRange(call) };
}

function allAsWritten(call: Call, args: readonly Argument[]): readonly Expression[] {
  return call.expandsLast ? args.flatMap((argument, index) => asWritten(call, argument, index) ?? []) : call.arguments;
}

function callWithValues(
  { fn, types, problem }: Signature,
  call: Call,
  args: readonly Argument[],
  scope: Scope,
  diagnostics: Diagnostic[],
): Value {
  if (problem) return refuseCount(problem, call, allAsWritten(call, args)[fn.parameters.length], diagnostics);
  const start = diagnostics.length;
  const values = new Array<Value>(args.length);
  for (let index = 0; index < args.length; index++) {
    const argument = args[index] as Argument;
    const given = typeof argument === "function" ? argument(scope, diagnostics) : argument;
    const type = types[index] as Type;
    const fitsAlready = type === dynamicType || (type === stringType && given.kind === "string");
    const conversion = fitsAlready ? undefined : convert(given, type);
    if (!conversion || conversion.ok) values[index] = conversion?.value ?? given;
    else reportFailure(unconvertible(conversion.problem, index), fn, call, args, diagnostics);
  }
  return diagnostics.length > start && failedSince(diagnostics, start) ? unknownValue() : callConverted(fn, values);
}

function refuseCount(problem: string, call: Call, extra: Expression | undefined, diagnostics: Diagnostic[]): Value {
  const detail = `Cannot call ${call.name}(): ${problem}.`;
  if (extra) return fail(diagnostics, "Call has too many arguments", detail, argumentRange(extra));
  const closingParenthesis = { ...call.range, start: call.range.end - 1 };
  return fail(diagnostics, "Call has too few arguments", detail, closingParenthesis);
}

function reportFailure(
  thrown: FunctionError,
  fn: LanguageFunction,
  call: Call,
  args: readonly Argument[],
  diagnostics: Diagnostic[],
): Value {
  const { message, argumentIndex = -1 } = thrown;
  const reason = /[.?]$/.test(message) ? message : `${message}.`;
  if (thrown instanceof RefusalError)
    return fail(diagnostics, REFUSED_VALUE, `${call.name}() failed: ${reason}`, call.range);
  const argument = asWritten(call, args[argumentIndex], argumentIndex);
  if (!argument) return fail(diagnostics, "A function failed", `${call.name}() failed: ${reason}`, call.range);
  const parameter = fn.kind === "expressions" ? undefined : parameterAt(fn, argumentIndex);
  const which = parameter ? `its "${parameter.name}" argument` : "this argument";
  return fail(
    diagnostics,
    "Argument does not suit the function",
    `${call.name}() cannot use ${which}: ${reason}`,
    argumentRange(argument),
  );
}
