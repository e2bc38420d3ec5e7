import type { Section } from "./ini.ts";
import type { Profile } from "./profile.ts";
import type { Transport } from "./transport.ts";

type Sdk = typeof import("@aws-sdk/credential-providers");
type Source = ReturnType<Sdk["fromIni"]>;

const NAMES_A_SOURCE = /^(aws_access_key_id|role_arn|credential_(source|process)|login_session|sso_.*)$/;

/** Nothing for a profile that only gives settings, such as a region. */
export function keysOfProfile(sdk: Sdk, profile: Profile, transport: Transport): Source | undefined {
  const name = profile.name ?? "default";
  if (![...profile.merged(name).keys()].some((property) => NAMES_A_SOURCE.test(property))) return undefined;
  const files = { filepath: profile.credentialsFile, configFilepath: profile.configFile };
  const { region: _ofTheBucket, ...sso } = transport.sso;

  // `fromIni` would reach single sign-on at the address and in the region of STS, and look for it in the default files.
  function overSignOn(name: string, seen: readonly string[]): Source | undefined {
    const section = profile.merged(name);
    const source = section.get("source_profile");
    if (seen.includes(name) || section.has("mfa_serial")) return undefined;
    if (section.has("aws_access_key_id") && (seen.length > 0 || source === undefined)) return undefined;
    if (source === undefined || !section.has("role_arn")) {
      const signsOn = section.has("sso_session") || section.has("sso_start_url");
      return signsOn ? sdk.fromSSO({ ...files, profile: name, clientConfig: sso }) : undefined;
    }
    const masterCredentials = overSignOn(source, [...seen, name]);
    const role = { params: roleOf(section), clientConfig: transport.sts };
    return masterCredentials && sdk.fromTemporaryCredentials({ ...role, masterCredentials });
  }
  return overSignOn(name, []) ?? sdk.fromIni({ ...files, profile: name, clientConfig: transport.sts });
}

function roleOf(section: Section) {
  return {
    RoleArn: section.get("role_arn"),
    RoleSessionName: section.get("role_session_name"),
    ExternalId: section.get("external_id"),
    DurationSeconds: Number(section.get("duration_seconds")) || undefined,
  };
}
