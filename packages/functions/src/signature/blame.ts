import { FunctionError, type LanguageFunction } from "@planwalk/hcl";

/** Terraform reports these functions' failures on the line of the call, even when one argument is the cause. */
export const BLAMED_AS_A_WHOLE = [
  ...["chunklist", "coalescelist", "contains", "element", "flatten", "index", "length", "matchkeys", "merge"],
  ...["sort", "transpose", "values", "zipmap", "base64decode", "indent", "replace", "substr", "signum", "timeadd"],
  ...["cidrhost", "cidrnetmask", "cidrsubnet"],
];

/** Moves the argument at fault from the error's place into its message. */
export function blamingTheCall(fn: LanguageFunction): LanguageFunction {
  if (fn.kind === "expressions") return fn;
  const { returns } = fn;
  return { ...fn, returns: typeof returns === "function" ? reblaming(returns) : returns, call: reblaming(fn.call) };
}

function reblaming<Args extends unknown[], T>(work: (...args: Args) => T): (...args: Args) => T {
  return (...args) => {
    try {
      return work(...args);
    } catch (thrown) {
      if (!(thrown instanceof FunctionError) || thrown.argumentIndex === undefined) throw thrown;
      throw new FunctionError(`in argument ${thrown.argumentIndex + 1}, ${thrown.message}`);
    }
  };
}
