import { emptyValue, type ProviderSchema, type ResourceSchema, withoutWriteOnly } from "@planwalk/schema/internal";
import type { Value } from "@planwalk/values/internal";
import { Rejection, type ResourceHandler } from "../in-process/handlers.ts";
import { startProvider } from "../in-process/running.ts";
import type { Provider } from "../provider.ts";
import { withComputedUnknown } from "./computed.ts";
import { withDefaults } from "./defaults.ts";

/** What a mock makes of one instance. */
export interface MockedValues {
  /** For computed attributes. */
  readonly defaults?: Value | undefined;
  /** Whether a plan knows them already. */
  readonly isEarly?: boolean;
  /** Whether they can stand for an object that is imported. */
  readonly imports?: boolean;
  /** Made-up values depend on it alone. */
  readonly seed: string;
}

/** The summary of the error for a call that has no mocked answer. */
export const CANNOT_MOCK = "A mock cannot do this";

/** Answers for real objects, and leaves to `real` the calls that need no configuration, validation among them. */
export function mockInFrontOf(real: Provider, schema: ProviderSchema, values: MockedValues): Provider {
  const { defaults, seed } = values;
  const mock = startProvider({
    resources: {
      get(type) {
        const found = schema.managed.get(type);
        return found && resource(found, values);
      },
    },
    dataSources: {
      get(type) {
        const found = schema.data.get(type);
        return found && { schema: found, read: (config) => withDefaults(found.block, config, defaults, seed, "null") };
      },
    },
    ephemerals: {
      get(type) {
        throw new Rejection(CANNOT_MOCK, `${type} is an ephemeral resource, and a mock_provider has none.`);
      },
    },
    functions: new Map(),
  });
  return {
    ...mock,
    validateConfig: (request) => real.validateConfig(request),
    moveState: (request) => real.moveState(request),
    callFunction: (request) => real.callFunction(request),
  };
}

/** Only a new object gets values. A change is made in place, and keeps them. */
function resource(schema: ResourceSchema, { defaults, seed, isEarly, imports }: MockedValues): ResourceHandler {
  const { block } = schema;
  const filled = (object: Value, lacking: "null" | "unknown" = "null") =>
    withDefaults(block, object, defaults, seed, lacking);
  return {
    schema,
    import({ type }) {
      if (imports) return filled(emptyValue(block));
      throw new Rejection(
        CANNOT_MOCK,
        `A mocked ${type} cannot be imported. Give its values in an override_resource block.`,
      );
    },
    plan({ prior, proposed }) {
      const wanted = withoutWriteOnly(block, proposed);
      if (prior.kind !== "null") return { value: wanted, requiresReplace: [] };
      return { value: isEarly ? filled(wanted) : withComputedUnknown(block, wanted), requiresReplace: [] };
    },
    apply: ({ planned }) => (planned.isWhollyKnown ? planned : filled(planned, "unknown")),
  };
}
