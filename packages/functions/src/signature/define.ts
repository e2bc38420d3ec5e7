import { type Parameter, RefusalError, type ValueFunction } from "@planwalk/hcl/internal";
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

const isUnknown = (argument: Value) => argument.kind === "unknown";

/** Builds a function whose body receives typed arguments. */
export function define<const Inputs extends readonly Input<unknown>[], Rest = never>(
  definition: Definition<Inputs, Rest>,
): ValueFunction {
  const { inputs, rest, returns, mayBeNull, call } = definition;
  const count = inputs.length;
  const body = call as (...args: unknown[]) => Value;

  const typeWhenUnknown = (args: readonly Value[]): Type => {
    if (typeof returns !== "function" || !args.some(isUnknown)) return dynamicType;
    return Reflect.apply(returns, undefined, [...args.slice(0, count), args.slice(count)]);
  };
  const readAll = (args: readonly Value[]) => {
    const read = args.map((argument, index) => (inputs[index] ?? rest)?.read(argument, index));
    if (rest) read.push(read.splice(count));
    return read;
  };

  return {
    parameters: inputs,
    variadic: rest,
    returns: typeof returns === "function" ? typeWhenUnknown : returns,
    refinement: mayBeNull ? undefined : NOT_NULL,
    call(args) {
      try {
        return body(...readAll(args));
      } catch (error) {
        // This is how the runtime refuses a string, an array or a recursion that has outgrown it.
        throw error instanceof RangeError ? new RefusalError("the value is too large to work with") : error;
      }
    },
  };
}
