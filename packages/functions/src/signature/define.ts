import { FunctionError, type Parameter, type ValueFunction } from "@planwalk/hcl";
import { dynamicType, type Refinement, type Type, type Value } from "@planwalk/values";

/** A parameter, and how to turn its argument into what the function's body wants to work with. */
export interface Input<T> extends Parameter {
  read(value: Value, index: number): T;
}

type Arguments<Inputs> = { [K in keyof Inputs]: Inputs[K] extends Input<infer T> ? T : never };
type RawArguments<Inputs> = { [K in keyof Inputs]: Value };

interface Definition<Inputs extends readonly Input<unknown>[], Rest> {
  readonly inputs: Inputs;
  /** Any further arguments; the body gets them as one array. */
  readonly rest?: Input<Rest>;
  /** A function here is asked only when an argument is unknown, since working out a large type is costly. */
  readonly returns: Type | ((...args: [...RawArguments<Inputs>, readonly Value[]]) => Type);
  /** Without this, an unknown result is still known not to be null. */
  readonly mayBeNull?: boolean;
  readonly call: (...args: [...Arguments<Inputs>, readonly Rest[]]) => Value;
}

export const NOT_NULL: Refinement = { notNull: true };

/** With every field, since the evaluator reads parameters of one shape faster. */
function parameterOf({ name, type, allowNull, allowUnknown, allowDynamic, allowMarked }: Parameter): Parameter {
  return { name, type, allowNull, allowUnknown, allowDynamic, allowMarked };
}

function readRest<T>(rest: Input<T>, args: readonly Value[], first: number): T[] {
  const read = new Array<T>(args.length - first);
  for (let index = first; index < args.length; index++) read[index - first] = rest.read(args[index] as Value, index);
  return read;
}

/** Builds a function whose body receives typed arguments. */
export function define<const Inputs extends readonly Input<unknown>[], Rest = never>(
  definition: Definition<Inputs, Rest>,
): ValueFunction {
  const { inputs, rest, returns, mayBeNull, call } = definition;
  const count = inputs.length;

  const typeWhenUnknown = (args: readonly Value[]): Type => {
    if (typeof returns !== "function" || !args.some((arg) => arg.kind === "unknown")) return dynamicType;
    return Reflect.apply(returns, undefined, [...args.slice(0, count), args.slice(count)]);
  };

  return {
    parameters: inputs.map(parameterOf),
    variadic: rest && parameterOf(rest),
    returns: typeof returns === "function" ? typeWhenUnknown : returns,
    refinement: mayBeNull ? undefined : NOT_NULL,
    call(args) {
      const read = new Array<unknown>(rest ? count + 1 : count);
      for (let index = 0; index < count; index++) read[index] = inputs[index]?.read(args[index] as Value, index);
      if (rest) read[count] = readRest(rest, args, count);
      try {
        return Reflect.apply(call, undefined, read);
      } catch (error) {
        // This is how the runtime refuses a string, an array or a recursion that has outgrown it.
        throw error instanceof RangeError ? new FunctionError("the value is too large to work with") : error;
      }
    },
  };
}
