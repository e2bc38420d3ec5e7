import {
  childModule,
  type InstanceAddress,
  type ProviderAddress,
  parentModule,
  providerBlockOf,
} from "@planwalk/addrs/internal";
import { type Diagnostic, error, hasErrors } from "@planwalk/diagnostics/internal";
import type { Substitutes } from "@planwalk/engine/internal";
import type { ProviderSchemas } from "@planwalk/eval/internal";
import { evaluate, type FunctionTable, simpleScope } from "@planwalk/hcl/internal";
import { type MockedValues, mockInFrontOf, type Provider } from "@planwalk/providers/internal";
import { isMapping, withoutMarksDeep } from "@planwalk/values/internal";
import type { MockBlock, Override } from "../files/model.ts";
import { markingMock, withoutTheMark } from "./provenance.ts";

/** A mock or an override with its values. */
export type Filling = Omit<MockedValues, "seed">;

/** A provider block of a test file, ready for use. A mock's `provider` is not configured, and only validates. */
export interface ReadyProvider {
  readonly provider: Provider;
  readonly mock?: {
    readonly types: ReadonlyMap<string, Filling>;
    readonly overrides: ReadonlyMap<string, Filling>;
    /** Values that are no objects, which are the error of each run. */
    readonly misfits: readonly Diagnostic[];
  };
}

export function evaluateFilling(
  { values, isEarly }: MockBlock,
  functions: FunctionTable,
  diagnostics: Diagnostic[],
): Filling {
  if (!values) return { isEarly };
  const { value, diagnostics: problems } = evaluate(values, simpleScope(new Map(), functions));
  diagnostics.push(...problems);
  if (hasErrors(problems) || value.kind === "null") return { isEarly };
  if (isMapping(value)) return { isEarly, defaults: withoutMarksDeep(value) };
  diagnostics.push(error("Object expected", 'Write the values by name, as in { id = "x" }.', values.range));
  return { isEarly };
}

/** By target. A later one wins. */
export function evaluateOverrides(
  overrides: readonly Override[],
  functions: FunctionTable,
  diagnostics: Diagnostic[],
): Map<string, Filling> {
  return new Map(
    overrides.map((one) => [one.target.text, { ...evaluateFilling(one, functions, diagnostics), imports: true }]),
  );
}

interface Parts {
  /** By the address of a provider configuration. */
  readonly providers: ReadonlyMap<string, ReadyProvider>;
  /** Those of the file and the run. */
  readonly overrides: ReadonlyMap<string, Filling>;
  readonly schemas: ProviderSchemas;
  /** Another for each run, so that a replacement gets other values. */
  readonly seed: string;
  readonly isAlwaysEarly: boolean;
}

export interface RunSubstitutes extends Substitutes {
  isReal(instance: InstanceAddress, configuration: ProviderAddress): boolean;
}

export function substitutesOf({ providers, overrides, schemas, seed, isAlwaysEarly }: Parts): RunSubstitutes {
  const readyFor = (configuration: ProviderAddress) => providers.get(providerBlockOf(configuration).text);

  /** Rule: one for the instance comes before any for its whole resource, and none is merged with another. */
  function fillingOf(
    { text, resourceText, resource }: InstanceAddress,
    configuration: ProviderAddress,
  ): Filling | undefined {
    const mock = readyFor(configuration)?.mock;
    const at = (target: string) => overrides.get(target) ?? mock?.overrides.get(target);
    const type = resource.mode === "managed" ? resource.type : `${resource.mode}.${resource.type}`;
    return at(text) ?? at(resourceText) ?? (mock && (mock.types.get(type) ?? {}));
  }

  return {
    configuration: (address) => readyFor(address)?.provider,
    isReal: (instance, configuration) => !fillingOf(instance, configuration),
    providerOf(instance, configuration, usual) {
      const filling = fillingOf(instance, configuration);
      const schema = schemas(configuration.source);
      if (!filling) return withoutTheMark(usual);
      if (!schema) throw new Error(`The schema of ${configuration.source.text} was not loaded.`);
      const isEarly = filling.isEarly || isAlwaysEarly;
      const mock = mockInFrontOf(usual, schema, { ...filling, isEarly, seed: `${seed} ${instance.text}` });
      return markingMock(mock, readyFor(configuration)?.mock ? undefined : usual);
    },
    outputsOf(module) {
      const last = module.steps.at(-1);
      const filling =
        last && (overrides.get(module.text) ?? overrides.get(childModule(parentModule(module), last.name).text));
      return filling && (filling.defaults && isMapping(filling.defaults) ? filling.defaults.entries : new Map());
    },
  };
}
