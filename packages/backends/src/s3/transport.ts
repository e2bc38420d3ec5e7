import { readFileSync } from "node:fs";
import type { NodeHttpHandler } from "@smithy/node-http-handler";
import { agentFor, IDLE_MILLISECONDS, proxiesIn } from "../remote/agent.ts";
import { count, required, type Surroundings } from "../settings/kind.ts";
import { endpointOf, type Service } from "./endpoint.ts";
import { filePath, type Profile } from "./profile.ts";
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
  readonly requestHandler: Pick<NodeHttpHandler, "handle">;
}

/** How to reach each service, in the form that the SDK's clients take. */
export type Transport = Readonly<Record<Service, ClientOptions>>;

export function transportOf(settings: Settings, profile: Profile, surroundings: Surroundings): Transport {
  const region = required("region", settings.region);
  const requestHandler = handlerOf(settings, surroundings);
  function optionsFor(service: Service): ClientOptions {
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
  }
  return { s3: optionsFor("s3"), dynamodb: optionsFor("dynamodb"), sts: optionsFor("sts"), sso: optionsFor("sso") };
}

/** Whether a proxy applies depends on the host, which is known only once the SDK has made a request. */
function handlerOf(settings: Settings, surroundings: Surroundings): ClientOptions["requestHandler"] {
  const inherited = proxiesIn(surroundings.env);
  const proxies = {
    http: settings.http_proxy ?? inherited.http,
    https: settings.https_proxy ?? inherited.https ?? settings.http_proxy,
    except: settings.no_proxy ?? inherited.except,
  };
  return {
    async handle(request, options) {
      const { NodeHttpHandler } = await import("@smithy/node-http-handler");
      const ca = settings.custom_ca_bundle && readFileSync(filePath(settings.custom_ca_bundle, surroundings));
      const url = new URL(`${request.protocol}//${request.hostname}:${request.port ?? ""}`);
      const agent = await agentFor(url, { ...(ca && { ca }), rejectUnauthorized: !settings.insecure }, proxies);
      // The agent for a plain proxy cannot send it, and it is never signed.
      if (url.protocol === "http:") delete request.headers.Expect;
      const agents = url.protocol === "https:" ? { httpsAgent: agent } : { httpAgent: agent };
      return new NodeHttpHandler({ ...agents, socketTimeout: IDLE_MILLISECONDS }).handle(request, options);
    },
  };
}
