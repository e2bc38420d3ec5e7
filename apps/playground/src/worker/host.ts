import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { host as demoHost } from "@planwalk/demo";
import type { EngineHost } from "@planwalk/engine";
import { DEFAULT_LIMITS } from "@planwalk/hcl/internal";
import { builtinProvider } from "@planwalk/providers";
import type { SchemaLookup } from "@planwalk/states";
import { cloud } from "./cloud.ts";
import { randomId } from "./random.ts";

const builtin = builtinProvider({
  randomId,
  readRemoteState() {
    throw new Error("The playground cannot read other states.");
  },
});

const PROVIDERS = new Map([
  ["cloud", cloud],
  [BUILTIN_PROVIDER.type, builtin],
]);

/** The demo's, with two providers. The limits are low because every edit is planned at once. */
export const host: EngineHost = {
  ...demoHost,
  providers: ({ type }) => PROVIDERS.get(type),
  limits: {
    ...DEFAULT_LIMITS,
    // A worker has a smaller call stack than Node.
    nesting: 100,
    valueDepth: 60,
    instances: 10_000,
    moduleCalls: 500,
    valueSize: 500_000,
    stringLength: 2 ** 20,
  },
};

export async function providerSchemas(): Promise<SchemaLookup> {
  const schemas = new Map(
    await Promise.all(Array.from(PROVIDERS, async ([type, one]) => [type, await one.schema()] as const)),
  );
  return (source, { mode, type }) => {
    const schema = schemas.get(source.type);
    return schema?.ok ? schema.value[mode].get(type) : undefined;
  };
}
