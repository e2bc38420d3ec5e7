import { BadSetting, type Environment, webAddress } from "../settings/kind.ts";
import type { Profile } from "./profile.ts";
import type { Settings } from "./settings.ts";

export type Service = "s3" | "dynamodb" | "sts" | "sso" | "kms";

const OLD_SETTINGS = { s3: "endpoint", dynamodb: "dynamodb_endpoint", sts: "sts_endpoint" } as const;

/** The first that is given, in Terraform's order. Nothing for Amazon's own. */
export function endpointOf(
  service: Service,
  settings: Settings,
  profile: Profile,
  env: Environment,
): string | undefined {
  const upper = service.toUpperCase();
  const text =
    (service !== "kms" && settings.endpoints?.[service]) ||
    (service !== "sso" && service !== "kms" && settings[OLD_SETTINGS[service]]) ||
    env[`AWS_ENDPOINT_URL_${upper}`] ||
    env[`AWS_${upper}_ENDPOINT`] ||
    sharedEndpoint(service, profile, env);
  if (!text) return undefined;
  return webAddress(`endpoints.${service}`, text.includes("://") ? text : `https://${text}`).href;
}

/** What is set for all of AWS's tools at once. */
function sharedEndpoint(service: Service, profile: Profile, env: Environment): string | undefined {
  const { properties, services, outranked } = profile;
  const ignores = env.AWS_IGNORE_CONFIGURED_ENDPOINT_URLS || properties.get("ignore_configured_endpoint_urls");
  if (ignores?.toLowerCase() === "true") return undefined;
  const endpoint = env.AWS_ENDPOINT_URL || services.get(`${service}.endpoint_url`) || properties.get("endpoint_url");
  if (!endpoint && service === "s3" && outranked?.get("endpoint_url")) {
    // Terraform would go to Amazon, and other tools to that server, so neither is a safe guess.
    throw new BadSetting(
      "profile",
      `has its endpoint_url in ${profile.credentialsFile}. Move it to ${profile.configFile}`,
    );
  }
  return endpoint;
}
