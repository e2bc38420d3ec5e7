import { configAddress, type ProviderAddress } from "@planwalk/addrs";
import { type Action, resolveProvider } from "@planwalk/configs/internal";
import { type BlockSchema, type PreparedBody, prepareBody } from "@planwalk/schema/internal";
import type { Source } from "../scope/names.ts";
import type { StaticModule } from "./static-module.ts";

/** An action block read by its provider's schema. */
export interface ActionBlock {
  readonly name: string;
  readonly module: StaticModule;
  readonly action: Action;
  readonly provider: ProviderAddress;
  /** Absent if the provider has no such action. */
  readonly schema: BlockSchema | undefined;
  readonly body: PreparedBody;
  readonly sources: readonly Source[];
}

export function actionBlock(module: StaticModule, action: Action): ActionBlock {
  const schema = module.schemas(action.providerSource)?.actions?.get(action.type)?.block;
  const body = prepareBody(action.body, schema);
  const sources = [action.count, action.forEach, body].filter((source) => source !== undefined);
  const name = configAddress(module.node.path, action.name).text;
  return { name, module, action, schema, body, sources, provider: resolveProvider(module.node, action) };
}
