import type { ProviderSource } from "@planwalk/addrs";
import { type Outcome, ok } from "@planwalk/diagnostics";
import type { GivenProvider } from "@planwalk/engine/internal";
import type { Provider, Reply } from "@planwalk/providers/internal";
import { type ProviderSchema, plannedDataValue } from "@planwalk/schema";
import { unknownValue } from "@planwalk/values";
import type { StackOperation } from "../operation.ts";

/** Starts and configures a provider instance on first use. All the components that are given it share the answer. */
export type Connect = () => Promise<Outcome<GivenProvider>>;

/** For a slot of which it is not known yet which configuration fills it. */
export async function connectUnknown(
  { pool, schemas }: Pick<StackOperation, "pool" | "schemas">,
  source: ProviderSource,
  unknowns: readonly string[],
): Promise<Outcome<GivenProvider>> {
  const started = await pool.any(source);
  return started.ok ? ok({ provider: deferring(started.value, schemas(source)), unknowns }) : started;
}

const DEFERRED = { deferred: "provider_config_unknown", diagnostics: [] } as const;
const DONE: Reply = { diagnostics: [] };
const REFUSED: Reply = {
  diagnostics: [{ severity: "error", summary: "Provider not known", detail: "Its configuration is not known yet." }],
};

/** Passes on the calls that need no configuration, and defers the others. */
function deferring(plain: Provider, schema: ProviderSchema | undefined): Provider {
  return {
    validateProviderConfig: (request) => plain.validateProviderConfig(request),
    validateConfig: (request) => plain.validateConfig(request),
    upgradeState: (request) => plain.upgradeState(request),
    upgradeIdentity: (request) => plain.upgradeIdentity(request),
    moveState: (request) => plain.moveState(request),
    callFunction: (request) => plain.callFunction(request),
    async plan({ type, prior, proposed }) {
      const block = schema?.managed.get(type)?.block;
      const isCreated = block && prior.kind === "null" && proposed.kind !== "null";
      return { ...DEFERRED, value: isCreated ? plannedDataValue(block, proposed) : proposed, requiresReplace: [] };
    },
    read: async ({ prior }) => ({ ...DEFERRED, value: prior }),
    readData: async ({ config }) => ({ ...DEFERRED, value: unknownValue(config.type) }),
    openEphemeral: async ({ config }) => ({ ...DEFERRED, value: unknownValue(config.type) }),
    import: async () => ({ ...DEFERRED, objects: [] }),
    apply: async () => ({ ...REFUSED, value: undefined }),
    configure: async () => REFUSED,
    renewEphemeral: async () => DONE,
    closeEphemeral: async () => DONE,
    stop: async () => DONE,
    close: async () => {},
  };
}
