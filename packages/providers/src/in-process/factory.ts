import { ok } from "@planwalk/diagnostics";
import type { BlockSchema, ProviderSchema } from "@planwalk/schema";
import type { ProviderFactory } from "../provider.ts";
import type { ActionHandler, DataHandler, FunctionHandler, HandlerLookups, ResourceHandler } from "./handlers.ts";
import { startProvider } from "./running.ts";

interface Handlers {
  readonly config: BlockSchema;
  readonly resources: ReadonlyMap<string, ResourceHandler>;
  readonly dataSources: ReadonlyMap<string, DataHandler>;
  readonly actions?: ReadonlyMap<string, ActionHandler>;
  readonly functions: ReadonlyMap<string, FunctionHandler>;
}

/** A provider whose schema is that of its handlers. */
export function inProcessProvider(handlers: Handlers): ProviderFactory {
  const schema: ProviderSchema = {
    provider: handlers.config,
    managed: schemasOf(handlers.resources),
    data: schemasOf(handlers.dataSources),
    ephemeral: new Map(),
    actions: handlers.actions && schemasOf(handlers.actions),
    functions: schemasOf(handlers.functions),
    capabilities: { planDestroy: false, moveResourceState: [...handlers.resources.values()].some(({ move }) => move) },
  };
  return providerOver(schema, handlers);
}

export function providerOver(schema: ProviderSchema, handlers: HandlerLookups): ProviderFactory {
  return { schema: async () => ok(schema), start: async () => ok(startProvider(handlers)) };
}

function schemasOf<T>(handlers: ReadonlyMap<string, { readonly schema: T }>): Map<string, T> {
  return new Map([...handlers].map(([name, { schema }]) => [name, schema]));
}
