import type { ProviderSource } from "@planwalk/addrs";
import type { Module } from "@planwalk/configs/internal";
import { FunctionError, type FunctionTable, type LanguageFunction, RefusalError } from "@planwalk/hcl/internal";
import type { FunctionSchema, ProviderSchema } from "@planwalk/schema/internal";
import { hashOf, identical, type Type, tupleValue, unknownValue, type Value } from "@planwalk/values/internal";

export type ProviderSchemas = (source: ProviderSource) => ProviderSchema | undefined;

/** A module, or anything else that names providers as a module does. */
export interface ProviderUser {
  readonly requiredProviders: Module["requiredProviders"];
  readonly schemas: ProviderSchemas;
  /** Whether a function may be named through this alias of a provider. */
  callsThrough?(localName: string, alias: string): boolean;
}

/** The provider and the function that a name such as `provider::aws::arn_parse` stands for in a module. */
export function providerFunctionNamed(module: ProviderUser, fullName: string) {
  const [, localName = "", alias, name = ""] = /^provider::([^:]+)::(?:([^:]+)::)?([^:]+)$/.exec(fullName) ?? [];
  const source = module.requiredProviders.get(localName)?.source;
  return source && (alias === undefined || module.callsThrough?.(localName, alias)) ? { source, name } : undefined;
}

interface FunctionAnswer {
  readonly value?: Value;
  readonly error?: { readonly message: string; readonly argumentIndex?: number };
  /** Why the provider could not be asked. */
  readonly failure?: string;
}

export type CallProvider = (source: ProviderSource, name: string, args: readonly Value[]) => Promise<FunctionAnswer>;

/** Thrown through the evaluator to suspend an expression, which is run again when the answer has come. */
export class PendingCall {
  readonly answered: Promise<unknown>;

  constructor(answered: Promise<unknown>) {
    this.answered = answered;
  }
}

interface RememberedCall {
  readonly args: Value;
  readonly answered: Promise<void>;
  answer?: FunctionAnswer;
}

/** The built-in functions and, as `provider::NAME::FUNCTION`, those of the providers that a module requires. */
export class Functions {
  readonly #builtins: FunctionTable;
  readonly #callProvider: CallProvider;
  readonly #tables = new Map<ProviderUser, FunctionTable>();
  readonly #calls = new Map<string, RememberedCall[]>();

  constructor(builtins: FunctionTable, callProvider: CallProvider) {
    this.#builtins = builtins;
    this.#callProvider = callProvider;
  }

  in(module: ProviderUser): FunctionTable {
    let table = this.#tables.get(module);
    if (!table) {
      table = {
        get: (name) => this.#builtins.get(name) ?? this.#providerFunction(module, name),
        keys: () => [...this.#builtins.keys(), ...providerFunctionNames(module)],
        adviceOn: (name) => this.#builtins.adviceOn?.(name),
        isPure: (name) => this.#builtins.isPure?.(name) ?? false,
      };
      this.#tables.set(module, table);
    }
    return table;
  }

  #providerFunction(module: ProviderUser, fullName: string): LanguageFunction | undefined {
    const { source, name = "" } = providerFunctionNamed(module, fullName) ?? {};
    const schema: FunctionSchema | undefined = source && module.schemas(source)?.functions.get(name);
    if (!source || !schema) return undefined;
    const parameters = schema.parameters.map((parameter) => ({ ...parameter, allowDynamic: parameter.allowNull }));
    return {
      parameters,
      variadic: schema.variadic,
      returns: schema.returns,
      call: (args: readonly Value[], resultType: Type) => {
        const mayCall = args.every(
          (arg, index) => arg.isWhollyKnown || (parameters[index] ?? schema.variadic)?.allowUnknown,
        );
        return mayCall ? this.#answer(source, name, args) : unknownValue(resultType);
      },
    };
  }

  /** A provider's function is pure, so one call serves every use with the same arguments. */
  #answer(source: ProviderSource, name: string, args: readonly Value[]): Value {
    const all = tupleValue(args);
    const key = `${source.text} ${name} ${hashOf(all)}`;
    const alike = this.#calls.get(key) ?? [];
    let call = alike.find((earlier) => identical(earlier.args, all));
    if (!call) {
      const started: RememberedCall = {
        args: all,
        answered: this.#callProvider(source, name, args).then((answer) => {
          started.answer = answer;
        }),
      };
      this.#calls.set(key, [...alike, started]);
      call = started;
    }
    if (!call.answer) throw new PendingCall(call.answered);
    const { value, error, failure } = call.answer;
    if (failure) throw new RefusalError(failure);
    if (error || !value) throw new FunctionError(error?.message ?? "the provider gave no result", error?.argumentIndex);
    return value;
  }
}

function providerFunctionNames(module: ProviderUser): string[] {
  return [...module.requiredProviders].flatMap(([localName, { source }]) =>
    Array.from(module.schemas(source)?.functions.keys() ?? [], (name) => `provider::${localName}::${name}`),
  );
}
