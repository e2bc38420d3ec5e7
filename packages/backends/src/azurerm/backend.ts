import type { ContainerClient } from "@azure/storage-blob";
import { exchangeIn } from "../remote/exchange.ts";
import { backendOn } from "../remote/workspaces.ts";
import { type Kind, required } from "../settings/kind.ts";
import { DEFAULT_WORKSPACE } from "../store.ts";
import { StateBlob } from "./blob.ts";
import { cloudOf } from "./cloud.ts";
import { containerOf } from "./container.ts";
import { checkSettings, shape, variables } from "./settings.ts";
import { azureStore } from "./store.ts";

export const azurermKind: Kind<typeof shape> = {
  shape,
  variables,
  open(settings, surroundings) {
    const folder = `${required("storage_account_name", settings.storage_account_name)}/${required("container_name", settings.container_name)}`;
    const key = required("key", settings.key);
    checkSettings(settings);
    const exchange = exchangeIn(surroundings.env);
    const cloud = cloudOf(settings, exchange);
    const prefix = `${key}env:`;
    const shared = { cloud: cloud.name, keepsSnapshots: settings.snapshot === true, leases: new Map<string, string>() };
    let client: ContainerClient | undefined;

    async function container(): Promise<ContainerClient> {
      client ??= await containerOf(settings, await cloud.find(), surroundings, exchange);
      return client;
    }

    function store(workspace: string) {
      const name = workspace === DEFAULT_WORKSPACE ? key : prefix + workspace;
      const blob = async () => new StateBlob((await container()).getBlockBlobClient(name));
      return azureStore({ ...shared, path: `${folder}/${name}`, blob });
    }

    return backendOn({
      store,
      remove: (name) => store(name).remove(),
      async names() {
        const names: string[] = [];
        for await (const { name } of (await container()).listBlobsFlat({ prefix }))
          names.push(name.slice(prefix.length));
        return names.filter((name) => name && !name.includes("/"));
      },
    });
  },
};
