import type { Deferral } from "@planwalk/deferring/internal";
import type { Provider, Reply } from "@planwalk/providers/internal";
import { type ProviderSchema, plannedDataValue } from "@planwalk/schema";
import { unknownValue } from "@planwalk/values";

const DONE: Reply = { diagnostics: [] };
const REFUSED: Reply = {
  diagnostics: [{ severity: "error", summary: "Provider not configured", detail: "That is left to a later round." }],
};

/** For a provider that cannot be configured yet. It passes on the calls that need no configuration, and defers the others. */
export function standIn(plain: Provider, schema: ProviderSchema, { reason }: Deferral): Provider {
  const deferred = {
    deferred: reason === "provider_config_unknown" ? reason : "absent_prereq",
    diagnostics: [],
  } as const;
  return {
    validateProviderConfig: (request) => plain.validateProviderConfig(request),
    validateConfig: (request) => plain.validateConfig(request),
    upgradeState: (request) => plain.upgradeState(request),
    upgradeIdentity: (request) => plain.upgradeIdentity(request),
    moveState: (request) => plain.moveState(request),
    callFunction: (request) => plain.callFunction(request),
    async plan({ type, prior, proposed }) {
      const block = schema.managed.get(type)?.block;
      const isCreated = block && prior.kind === "null" && proposed.kind !== "null";
      return { ...deferred, value: isCreated ? plannedDataValue(block, proposed) : proposed, requiresReplace: [] };
    },
    read: async ({ prior }) => ({ ...deferred, value: prior }),
    readData: async ({ config }) => ({ ...deferred, value: unknownValue(config.type) }),
    openEphemeral: async ({ config }) => ({ ...deferred, value: unknownValue(config.type) }),
    import: async () => ({ ...deferred, objects: [] }),
    apply: async () => ({ ...REFUSED, value: undefined }),
    configure: async () => REFUSED,
    renewEphemeral: async () => DONE,
    closeEphemeral: async () => DONE,
    stop: async () => DONE,
    close: async () => {},
  };
}
