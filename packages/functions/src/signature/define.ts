import { type Parameter, RefusalError, type ValueFunction } from "@planwalk/hcl";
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

type Reader = (args: readonly Value[]) => unknown;

function readerAt({ read }: Input<unknown>, index: number): Reader {
  return (args) => read(args[index] as Value, index);
}

function readerFrom({ read }: Input<unknown>, first: number): Reader {
  if (read === asItIs) return (args) => args.slice(first);
  return (args) => args.slice(first).map((argument, index) => read(argument, first + index));
}

/** The reader that changes nothing, which a long list of arguments can then skip. */
export function asItIs(argument: Value): Value {
  return argument;
}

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
  const readers = [...inputs.map(readerAt), ...(rest ? [readerFrom(rest, count)] : [])];
  const [first, second, third, fourth] = readers;
  const readAll = (args: readonly Value[]) => readers.map((read) => read(args));

  return {
    parameters: inputs.map(parameterOf),
    variadic: rest && parameterOf(rest),
    returns: typeof returns === "function" ? typeWhenUnknown : returns,
    refinement: mayBeNull ? undefined : NOT_NULL,
    call(args) {
      try {
        // Nearly every function has few arguments, which need no array.
        return fourth ? body(...readAll(args)) : body(first?.(args), second?.(args), third?.(args));
      } catch (error) {
        // This is how the runtime refuses a string, an array or a recursion that has outgrown it.
        throw error instanceof RangeError ? new RefusalError("the value is too large to work with") : error;
      }
    },
  };
}
