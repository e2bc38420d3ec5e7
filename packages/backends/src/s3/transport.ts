import { count, required, type Surroundings } from "../settings/kind.ts";
import { endpointOf, type Service } from "./endpoint.ts";
import { type Handler, handlerOf } from "./handler.ts";
import type { Profile } from "./profile.ts";
import type { Settings } from "./settings.ts";

export interface ClientOptions {
  readonly region: string;
  readonly endpoint?: string;
  /** Left to itself, the SDK would take the endpoint of the process's profile, whichever one is in use. */
  readonly ignoreConfiguredEndpointUrls: true;
  readonly maxAttempts: number;
  readonly retryMode: string;
  readonly useFipsEndpoint: boolean;
  readonly useDualstackEndpoint: boolean;
  readonly requestHandler: Handler;
}

/** How to reach the services that give credentials, in the form that the SDK's clients take. */
export type Transport = Readonly<Record<"sts" | "sso", ClientOptions>>;

export function clientOptionsOf(
  settings: Settings,
  profile: Profile,
  surroundings: Surroundings,
): (service: Service) => ClientOptions {
  const region = required("region", settings.region);
  const requestHandler = handlerOf(settings, surroundings);
  return (service) => {
    const endpoint = endpointOf(service, settings, profile, surroundings.env);
    return {
      region: (service === "sts" && settings.sts_region) || region,
      ...(endpoint && { endpoint }),
      ignoreConfiguredEndpointUrls: true,
      maxAttempts: count("max_retries", settings.max_retries, 5) + 1,
      retryMode: settings.retry_mode || "standard",
      useFipsEndpoint: !endpoint && settings.use_fips_endpoint === true,
      useDualstackEndpoint: !endpoint && settings.use_dualstack_endpoint === true,
      requestHandler,
    };
  };
}
