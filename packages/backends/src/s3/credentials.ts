import { readFileSync } from "node:fs";
import { filePath } from "../remote/file-path.ts";
import { BadSetting, required, type Surroundings } from "../settings/kind.ts";
import type { Profile } from "./profile.ts";
import { keysOfProfile } from "./profile-keys.ts";
import type { Settings } from "./settings.ts";
import type { Transport } from "./transport.ts";

interface Keys {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

/** A client calls it again when the keys that it gave are about to expire. */
export type Credentials = () => Promise<Keys>;

const SECONDS = { h: 3600, m: 60, s: 1 };

export function credentialsOf(
  settings: Settings,
  profile: Profile,
  transport: Transport,
  surroundings: Surroundings,
): Credentials {
  const base = webIdentity(settings, transport, surroundings) ?? ownKeys(settings, profile, transport, surroundings);
  const role = settings.assume_role;
  if (!role) return base;
  const request = roleRequest("assume_role", role);
  const params = {
    RoleArn: request.roleArn,
    RoleSessionName: request.roleSessionName,
    DurationSeconds: request.durationSeconds,
    Policy: request.policy,
    PolicyArns: request.policyArns,
    ExternalId: role.external_id,
    SourceIdentity: role.source_identity,
    Tags: role.tags && Object.entries(role.tags).map(([Key, Value]) => ({ Key, Value })),
    TransitiveTagKeys: role.transitive_tag_keys?.slice(),
  };
  return async () => {
    const { fromTemporaryCredentials } = await import("@aws-sdk/credential-providers");
    return fromTemporaryCredentials({ masterCredentials: base, params, clientConfig: transport.sts })();
  };
}

/** Terraform's order: keys in the settings, a profile in the settings, keys in the environment, and then the rest. */
function ownKeys(settings: Settings, profile: Profile, transport: Transport, surroundings: Surroundings): Credentials {
  const { env } = surroundings;
  const keys =
    keysFrom(settings.access_key, settings.secret_key, settings.token) ??
    (!settings.profile &&
      keysFrom(
        env.AWS_ACCESS_KEY_ID || env.AWS_ACCESS_KEY,
        env.AWS_SECRET_ACCESS_KEY || env.AWS_SECRET_KEY,
        env.AWS_SESSION_TOKEN,
      ));
  if (keys) return async () => keys;

  const { AWS_WEB_IDENTITY_TOKEN_FILE: webIdentityTokenFile, AWS_ROLE_ARN: roleArn } = env;
  const token = { webIdentityTokenFile, roleArn, roleSessionName: env.AWS_ROLE_SESSION_NAME };
  const container = {
    awsContainerCredentialsRelativeUri: env.AWS_CONTAINER_CREDENTIALS_RELATIVE_URI,
    awsContainerCredentialsFullUri: env.AWS_CONTAINER_CREDENTIALS_FULL_URI,
    awsContainerAuthorizationToken: env.AWS_CONTAINER_AUTHORIZATION_TOKEN,
    awsContainerAuthorizationTokenFile: env.AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE,
  };
  const inContainer = container.awsContainerCredentialsRelativeUri || container.awsContainerCredentialsFullUri;
  const asksInstance = !(settings.skip_metadata_api_check ?? env.AWS_EC2_METADATA_DISABLED === "true");

  return async () => {
    const sdk = await import("@aws-sdk/credential-providers");
    const ofInstance = () => {
      // The SDK takes that address from its own variable alone.
      if (env.AWS_METADATA_URL && !env.AWS_EC2_METADATA_SERVICE_ENDPOINT)
        throw new Error("AWS_METADATA_URL is not supported. Set AWS_EC2_METADATA_SERVICE_ENDPOINT");
      return sdk.fromInstanceMetadata();
    };
    // One source is chosen. If it fails, the machine's own account must not take its place.
    const source =
      (!settings.profile && webIdentityTokenFile && sdk.fromTokenFile({ ...token, clientConfig: transport.sts })) ||
      keysOfProfile(sdk, profile, transport) ||
      (inContainer ? sdk.fromHttp(container) : asksInstance && ofInstance());
    if (!source)
      throw new Error(`no AWS credentials were found (the profile "${profile.name ?? "default"}" gives none)`);
    return source().catch((cause: Error) =>
      Promise.reject(new Error(`no AWS credentials were found (${cause.message})`)),
    );
  };
}

function keysFrom(accessKeyId?: string, secretAccessKey?: string, token?: string): Keys | undefined {
  return accessKeyId && secretAccessKey
    ? { accessKeyId, secretAccessKey, sessionToken: token || undefined }
    : undefined;
}

function webIdentity(settings: Settings, transport: Transport, surroundings: Surroundings): Credentials | undefined {
  const name = "assume_role_with_web_identity";
  const role = settings[name];
  if (!role) return undefined;
  const { env } = surroundings;
  const request = roleRequest(name, { role_arn: env.AWS_ROLE_ARN, session_name: env.AWS_ROLE_SESSION_NAME, ...role });
  const { web_identity_token: token, web_identity_token_file: ownFile } = role;
  const file = ownFile || env.AWS_WEB_IDENTITY_TOKEN_FILE || "";
  if (token ? ownFile : !file) throw new BadSetting(name, 'needs "web_identity_token" or its "_file", and not both');
  return async () => {
    const { fromWebToken } = await import("@aws-sdk/credential-providers");
    const webIdentityToken = token || readFileSync(filePath(file, surroundings), "utf8").trim();
    return fromWebToken({ ...request, webIdentityToken, clientConfig: transport.sts })();
  };
}

function roleRequest(name: string, role: NonNullable<Settings["assume_role"]>) {
  return {
    roleArn: required(`${name}.role_arn`, role.role_arn),
    roleSessionName: role.session_name || `planwalk-${Date.now()}`,
    durationSeconds: role.duration ? sessionSeconds(`${name}.duration`, role.duration) : undefined,
    policy: role.policy,
    policyArns: role.policy_arns?.map((arn) => ({ arn })),
  };
}

function sessionSeconds(name: string, duration: string): number {
  const { groups = {} } = /^((?<h>[\d.]+)h)?((?<m>[\d.]+)m)?((?<s>[\d.]+)s)?$/.exec(duration) ?? {};
  const seconds = Object.entries(SECONDS).reduce((sum, [unit, size]) => sum + Number(groups[unit] ?? 0) * size, 0);
  if (seconds >= 15 * SECONDS.m && seconds <= 12 * SECONDS.h) return Math.round(seconds);
  throw new BadSetting(name, "must be a duration from 15m to 12h");
}
