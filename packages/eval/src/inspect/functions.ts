import type { FunctionTable, LanguageFunction } from "@planwalk/hcl";
import { dynamicType, unknownValue } from "@planwalk/values";
import { providerFunctionNamed } from "../expressions/provider-functions.ts";
import type { StaticModule } from "../module/static-module.ts";

const UNANSWERED: LanguageFunction = {
  parameters: [],
  variadic: { name: "arguments", type: dynamicType, allowNull: true },
  returns: dynamicType,
  call: () => unknownValue(),
};

/** Any function of a provider that the module requires may be called, and its result is unknown. */
export function withUnknownProviderFunctions(builtins: FunctionTable, module: StaticModule): FunctionTable {
  return {
    get: (name) => builtins.get(name) ?? (providerFunctionNamed(module, name) ? UNANSWERED : undefined),
    keys: () => builtins.keys(),
  };
}
