import { documentIn, type Exchange } from "../remote/exchange.ts";
import { BadSetting, webAddress } from "../settings/kind.ts";
import type { Settings } from "./settings.ts";

/** The addresses of one of Azure's clouds. */
export interface Cloud {
  readonly login: string;
  readonly resourceManager: string;
  readonly storageSuffix: string;
}

interface Metadata {
  readonly authentication: { readonly loginEndpoint?: string };
  readonly resourceManager: string;
  readonly suffixes: { readonly storage?: string };
}

const CLOUDS: Readonly<Record<string, Cloud>> = {
  public: {
    login: "https://login.microsoftonline.com",
    resourceManager: "https://management.azure.com",
    storageSuffix: "core.windows.net",
  },
  usgovernment: {
    login: "https://login.microsoftonline.us",
    resourceManager: "https://management.usgovcloudapi.net",
    storageSuffix: "core.usgovcloudapi.net",
  },
  china: {
    login: "https://login.chinacloudapi.cn",
    resourceManager: "https://management.chinacloudapi.cn",
    storageSuffix: "core.chinacloudapi.cn",
  },
};

const OTHER_NAMES = new Map([
  ["global", "public"],
  ["usgovernmentl4", "usgovernment"],
]);

/** The cloud's name is known at once, but its addresses may have to be asked for. */
export function cloudOf(settings: Settings, exchange: Exchange): { readonly name: string; find(): Promise<Cloud> } {
  const { metadata_host: host } = settings;
  if (host) {
    const url = webAddress("metadata_host", `https://${host}/metadata/endpoints?api-version=2022-09-01`);
    return { name: url.host, find: () => describedAt(url, exchange) };
  }
  const written = settings.environment?.toLowerCase() || "public";
  const name = OTHER_NAMES.get(written) ?? written;
  const cloud = Object.hasOwn(CLOUDS, name) && CLOUDS[name];
  if (!cloud) throw new BadSetting("environment", `must be one of ${Object.keys(CLOUDS).join(", ")}`);
  return { name, find: async () => cloud };
}

async function describedAt(url: URL, exchange: Exchange): Promise<Cloud> {
  const { authentication, resourceManager, suffixes } = documentIn<Metadata>(
    await exchange({ url }),
    "the cloud's addresses",
  );
  if (!authentication?.loginEndpoint || !resourceManager || !suffixes?.storage)
    throw new Error(`${url.host} does not describe a cloud with storage`);
  return { login: authentication.loginEndpoint, resourceManager, storageSuffix: suffixes.storage };
}
