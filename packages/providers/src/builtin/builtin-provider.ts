import { error, failed } from "@planwalk/diagnostics";
import { blockSchema } from "@planwalk/schema";
import { inProcessProvider } from "../in-process/factory.ts";
import type { ProviderFactory } from "../provider.ts";
import { dataResource } from "./data-resource.ts";
import { builtinFunctions } from "./functions.ts";
import { type RemoteStateReader, remoteState } from "./remote-state.ts";

/** What the built-in provider needs of the world. */
export interface BuiltinHost {
  /** A new UUID each time. */
  randomId(): string;
  /** Without it, reading a `terraform_remote_state` is an error. */
  readonly readRemoteState?: RemoteStateReader;
}

/** The provider `terraform.io/builtin/terraform`. */
export function builtinProvider(host: BuiltinHost): ProviderFactory {
  return inProcessProvider({
    config: blockSchema({}),
    resources: new Map([["terraform_data", dataResource(() => host.randomId())]]),
    dataSources: new Map([
      ["terraform_remote_state", remoteState(async (request) => host.readRemoteState?.(request) ?? noBackends())],
    ]),
    functions: builtinFunctions(),
  });
}

const noBackends = () => failed([error("No remote state here", "This program has no backends to read a state from.")]);
