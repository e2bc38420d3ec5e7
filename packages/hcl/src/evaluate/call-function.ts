import {
  convert,
  dynamicType,
  hasSecretMark,
  NO_MARKS,
  type Refinement,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import {
  FunctionError,
  type LanguageFunction,
  type Parameter,
  RefusalError,
  unconvertible,
  type ValueFunction,
} from "./function.ts";

export function parameterAt(fn: ValueFunction, index: number): Parameter | undefined {
  return index < fn.parameters.length ? fn.parameters[index] : fn.variadic;
}

/** What is wrong with giving `fn` this many arguments, if anything. */
export function countProblem({ parameters, variadic }: ValueFunction, count: number): string | undefined {
  if (count < parameters.length) return `the argument "${parameters[count]?.name}" is missing`;
  return count > parameters.length && !variadic
    ? `it takes ${parameters.length} at most, and was given ${count}`
    : undefined;
}

/** Converts the arguments, deals with null, unknown and marked ones as the parameters say, and makes the call. */
export function callFunction(fn: LanguageFunction, args: readonly Value[]): Value {
  if (fn.kind === "expressions") throw new FunctionError("this function can be called only from an expression");
  const problem = countProblem(fn, args.length);
  if (problem) throw new FunctionError(problem);
  const converted = args.map((argument, index) => {
    const conversion = convert(argument, parameterAt(fn, index)?.type ?? dynamicType);
    if (!conversion.ok) throw unconvertible(conversion.problem, index);
    return conversion.value;
  });
  return callConverted(fn, converted);
}

export function callConverted(fn: ValueFunction, args: readonly Value[]): Value {
  for (let index = 0; index < args.length; index++) {
    const { kind, deepMarks } = args[index] as Value;
    if (kind === "null" || kind === "unknown" || deepMarks.length > 0) return callWithCare(fn, args);
  }
  const { returns } = fn;
  const result = fn.call(args, typeof returns === "function" ? returns(args) : returns);
  return result.kind === "unknown" ? refined(result, fn.refinement) : result;
}

function callWithCare(fn: ValueFunction, args: readonly Value[]): Value {
  let marks = NO_MARKS;
  let isUntyped = false;
  let isUnknown = false;
  const given = args.map((argument, index) => {
    const parameter = parameterAt(fn, index);
    if (argument.kind === "null" || argument.kind === "unknown") {
      if (argument.kind === "unknown") isUnknown ||= !parameter?.allowUnknown;
      else if (!parameter?.allowNull && !isUntyped) throw new FunctionError("it must not be null", index);
      isUntyped ||= argument.type === dynamicType && !parameter?.allowDynamic;
    }
    if (parameter?.allowMarked) return argument;
    marks = unionMarks(marks, argument.deepMarks);
    return withoutMarksDeep(argument);
  });
  if (isUntyped) return withMarks(unknownValue(), marks);

  try {
    const type = typeof fn.returns === "function" ? fn.returns(given) : fn.returns;
    return withMarks(refined(isUnknown ? unknownValue(type) : fn.call(given, type), fn.refinement), marks);
  } catch (thrown) {
    if (!(thrown instanceof FunctionError) || !args.some(({ deepMarks }) => hasSecretMark(deepMarks))) throw thrown;
    const reason = "the reason is withheld, because it might show a sensitive or ephemeral argument";
    throw new (thrown instanceof RefusalError ? RefusalError : FunctionError)(reason, thrown.argumentIndex);
  }
}

function refined(result: Value, refinement: Refinement | undefined): Value {
  if (result.kind !== "unknown" || !refinement) return result;
  const { type, refinement: own, marks } = result;
  // A spread would give each object a hidden class of its own.
  return withMarks(unknownValue(type, Object.assign({}, refinement, own)), marks);
}
