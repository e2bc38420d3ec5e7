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
  const guarded = <T>(work: () => T): T => {
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof FunctionError) || thrown.argumentIndex === undefined) throw thrown;
      throw new FunctionError(`in argument ${thrown.argumentIndex + 1}, ${thrown.message}`);
    }
  };
  const { returns } = fn;
  return {
    ...fn,
    returns: typeof returns === "function" ? (args) => guarded(() => returns(args)) : returns,
    call: (args, type) => guarded(() => fn.call(args, type)),
  };
}
