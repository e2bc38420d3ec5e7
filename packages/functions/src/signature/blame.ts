import { FunctionError, type LanguageFunction, RefusalError } from "@planwalk/hcl/internal";
import { dynamicType, type Type, type Value } from "@planwalk/values";

/** Terraform reports these functions' failures on the line of the call, even when one argument is the cause. */
export const BLAMED_AS_A_WHOLE = [
  ...["chunklist", "coalescelist", "contains", "element", "flatten", "index", "length", "matchkeys", "merge"],
  ...["sort", "transpose", "values", "zipmap", "base64decode", "indent", "replace", "substr", "signum", "timeadd"],
  ...["cidrhost", "cidrnetmask", "cidrsubnet"],
];

/** Moves the argument at fault from the error's place into its message. */
export function blamingTheCall(fn: LanguageFunction): LanguageFunction {
  if (fn.kind === "expressions") return fn;
  const returns = typeof fn.returns === "function" ? reblaming(fn.returns) : fn.returns;
  return { ...fn, returns, call: reblaming(fn.call) };
}

function reblaming<T>(work: (args: readonly Value[], type: Type) => T): (args: readonly Value[], type?: Type) => T {
  return (args, type = dynamicType) => {
    try {
      return work(args, type);
    } catch (thrown) {
      if (!(thrown instanceof FunctionError) || thrown instanceof RefusalError || thrown.argumentIndex === undefined)
        throw thrown;
      throw new FunctionError(`in argument ${thrown.argumentIndex + 1}, ${thrown.message}`);
    }
  };
}
