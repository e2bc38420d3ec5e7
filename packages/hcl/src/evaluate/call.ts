import { type Diagnostic, didYouMean } from "@planwalk/diagnostics";
import {
  convert,
  describeProblem,
  dynamicType,
  isSequence,
  stringType,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import type { Call, Expression } from "../tree.ts";
import { kindOf } from "./access.ts";
import { argumentRange } from "./argument-range.ts";
import { callConverted, countProblem, parameterAt } from "./call-function.ts";
import { type Computation, compile } from "./evaluate.ts";
import { FunctionError, type FunctionTable, type LanguageFunction, type ValueFunction } from "./function.ts";
import { fail, failedSince } from "./problems.ts";
import type { Scope } from "./scope.ts";
import { measured } from "./size.ts";

interface Argument {
  readonly written: Expression;
  readonly valueIn: Computation;
}

function compileArgument(written: Expression): Argument {
  return { written, valueIn: compile(written) };
}

export function compileCall(call: Call): Computation {
  const args = call.arguments.map(compileArgument);
  return (scope, diagnostics) => measured(makeCall(call, args, scope, diagnostics), scope, call.range, diagnostics);
}

function makeCall(call: Call, given: readonly Argument[], scope: Scope, diagnostics: Diagnostic[]): Value {
  if (!scope.functions) {
    return fail(
      diagnostics,
      "Function calls not allowed",
      `This value must be a constant, but it calls ${call.name}().`,
      call.range,
    );
  }
  const fn = scope.functions.get(call.name);
  if (!fn)
    return fail(diagnostics, "Call to unknown function", noSuchFunction(call.name, scope.functions), call.nameRange);

  const args = call.expandsLast ? expandLast(given, scope, diagnostics) : given;
  if ("kind" in args) return args;
  try {
    if (fn.kind === "expressions")
      return fn.call(
        args.map(({ written }) => written),
        scope,
        diagnostics,
      );
    return callWithValues(fn, call, args, scope, diagnostics);
  } catch (thrown) {
    if (!(thrown instanceof FunctionError)) throw thrown;
    return reportRefusal(thrown, fn, call, args, diagnostics);
  }
}

function noSuchFunction(name: string, functions: FunctionTable): string {
  const isProviders = name.startsWith("provider::");
  const advice = isProviders ? " Its provider must be in this module's required_providers, and must offer it." : "";
  return `No function is called "${name}".${didYouMean(name, functions.keys()) || advice}`;
}

/** The arguments with `last...` spread out, or the result of the call if they cannot be counted. */
function expandLast(args: readonly Argument[], scope: Scope, diagnostics: Diagnostic[]): readonly Argument[] | Value {
  const last = args.at(-1);
  if (!last) return args;
  const start = diagnostics.length;
  const value = last.valueIn(scope, diagnostics);
  if (failedSince(diagnostics, start)) return unknownValue();
  if (isSequence(value)) {
    const { range } = last.written;
    const spread = value.items.map((bare): Argument => {
      const item = withMarks(bare, value.marks);
      return { written: { kind: "literal", value: item, range }, valueIn: () => item };
    });
    return args.slice(0, -1).concat(spread);
  }
  if (value.kind === "unknown" && ["dynamic", "list", "set", "tuple"].includes(kindOf(value))) return unknownValue();
  const detail = 'Only a list, set or tuple that is not null can be spread with "...".';
  return fail(diagnostics, "Invalid expanding argument value", detail, last.written.range);
}

function callWithValues(
  fn: ValueFunction,
  call: Call,
  args: readonly Argument[],
  scope: Scope,
  diagnostics: Diagnostic[],
): Value {
  const problem = countProblem(fn, args.length);
  if (problem) {
    const extra = args[fn.parameters.length]?.written;
    const summary = extra ? "Too many function arguments" : "Not enough function arguments";
    const closingParenthesis = { ...call.range, start: call.range.end - 1 };
    return fail(
      diagnostics,
      summary,
      `Cannot call ${call.name}(): ${problem}.`,
      extra ? argumentRange(extra) : closingParenthesis,
    );
  }
  const start = diagnostics.length;
  const values = new Array<Value>(args.length);
  for (let index = 0; index < args.length; index++) {
    const given = (args[index] as Argument).valueIn(scope, diagnostics);
    const type = parameterAt(fn, index)?.type ?? dynamicType;
    const fitsAlready = type === dynamicType || (type === stringType && given.kind === "string");
    const conversion = fitsAlready ? undefined : convert(given, type);
    if (!conversion || conversion.ok) values[index] = conversion?.value ?? given;
    else
      reportRefusal(
        { message: describeProblem(conversion.problem), argumentIndex: index },
        fn,
        call,
        args,
        diagnostics,
      );
  }
  return failedSince(diagnostics, start) ? unknownValue() : callConverted(fn, values);
}

function reportRefusal(
  { message, argumentIndex = -1 }: Pick<FunctionError, "message" | "argumentIndex">,
  fn: LanguageFunction,
  call: Call,
  args: readonly Argument[],
  diagnostics: Diagnostic[],
): Value {
  const reason = /[.?]$/.test(message) ? message : `${message}.`;
  const argument = args[argumentIndex]?.written;
  if (!argument) return fail(diagnostics, "Error in function call", `${call.name}() failed: ${reason}`, call.range);
  const parameter = fn.kind === "expressions" ? undefined : parameterAt(fn, argumentIndex);
  const which = parameter ? `its "${parameter.name}" argument` : "this argument";
  return fail(
    diagnostics,
    "Invalid function argument",
    `${call.name}() cannot use ${which}: ${reason}`,
    argumentRange(argument),
  );
}
