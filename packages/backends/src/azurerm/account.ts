import type { TokenCredential } from "@azure/identity";
import { documentIn, type Exchange } from "../remote/exchange.ts";
import { BadSetting, type Environment } from "../settings/kind.ts";
import type { Cloud } from "./cloud.ts";
import type { Settings } from "./settings.ts";

/** What the resource manager knows of the storage account. */
export interface Account {
  key(): Promise<string>;
  blobEndpoint(): Promise<string>;
}

export function accountIn(
  cloud: Cloud,
  settings: Settings,
  identity: () => Promise<TokenCredential>,
  env: Environment,
  exchange: Exchange,
): Account {
  async function ask<Fields extends object>(method: "GET" | "POST", action: string, subject: string) {
    const base = cloud.resourceManager.replace(/\/$/, "");
    const access = await (await identity()).getToken(`${base}/.default`);
    const path = [
      ...["subscriptions", settings.subscription_id || (await subscriptionOfCommandLine(settings, env))],
      ...["resourceGroups", settings.resource_group_name ?? ""],
      ...["providers", "Microsoft.Storage", "storageAccounts", settings.storage_account_name ?? ""],
    ];
    const url = new URL(`${base}/${path.map(encodeURIComponent).join("/")}${action}?api-version=2023-01-01`);
    const headers = { authorization: `Bearer ${access?.token}` };
    return documentIn<Fields>(
      await exchange({ url, method, headers, body: method === "POST" ? "" : undefined }),
      subject,
    );
  }

  return {
    async key() {
      const { keys } = await ask<{ keys: { value?: string; permissions?: string }[] }>(
        "POST",
        "/listKeys",
        "the storage account's keys",
      );
      const key = keys?.find(({ permissions }) => permissions?.toLowerCase() === "full")?.value;
      if (!key) throw new Error("the storage account has no key that may write");
      return key;
    },
    async blobEndpoint() {
      const { properties } = await ask<{ properties: { primaryEndpoints?: { blob?: string } } }>(
        "GET",
        "",
        "the storage account",
      );
      if (!properties?.primaryEndpoints?.blob) throw new Error("the storage account has no address for blobs");
      return properties.primaryEndpoints.blob;
    },
  };
}

function subscriptionOfCommandLine({ use_cli }: Settings, env: Environment): Promise<string> {
  const missing = new BadSetting("subscription_id", 'is required, unless "az login" has chosen one');
  if (use_cli === false) throw missing;
  return new Promise((resolve, reject) => {
    // Through the shell, because on Windows "az" is a script.
    process
      .getBuiltinModule("node:child_process")
      .exec("az account show --query id --output tsv", { env }, (failure, printed) =>
        failure || !printed.trim() ? reject(missing) : resolve(printed.trim()),
      );
  });
}
