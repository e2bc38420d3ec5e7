import { BadSetting, type Kind } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";

const role = {
  role_arn: "string",
  session_name: "string",
  duration: "string",
  policy: "string",
  policy_arns: "strings",
} as const;

/** Who asks, and how AWS is reached. */
export const accessShape = {
  access_key: "string",
  secret_key: "string",
  token: "string",
  profile: "string",
  shared_config_files: "strings",
  shared_credentials_files: "strings",
  shared_credentials_file: "string",
  assume_role: {
    ...role,
    external_id: "string",
    source_identity: "string",
    tags: "tags",
    transitive_tag_keys: "strings",
  },
  assume_role_with_web_identity: { ...role, web_identity_token: "string", web_identity_token_file: "string" },
  allowed_account_ids: "strings",
  forbidden_account_ids: "strings",
  ec2_metadata_service_endpoint: "string",
  ec2_metadata_service_endpoint_mode: "string",
  skip_metadata_api_check: "bool",
  skip_credentials_validation: "bool",
  skip_requesting_account_id: "bool",
  skip_region_validation: "bool",

  region: "string",
  sts_region: "string",
  endpoints: { s3: "string", dynamodb: "string", sts: "string", sso: "string", iam: "string" },
  use_fips_endpoint: "bool",
  use_dualstack_endpoint: "bool",
  max_retries: "number",
  retry_mode: "string",
  custom_ca_bundle: "string",
  insecure: "bool",
  http_proxy: "string",
  https_proxy: "string",
  no_proxy: "string",
} as const;

export const shape = {
  bucket: "string",
  key: "string",
  workspace_key_prefix: "string",
  use_lockfile: "bool",
  dynamodb_table: "string",

  acl: "string",
  encrypt: "bool",
  kms_key_id: "string",
  sse_customer_key: "string",
  skip_s3_checksum: "bool",

  endpoint: "string",
  dynamodb_endpoint: "string",
  sts_endpoint: "string",
  iam_endpoint: "string",
  use_path_style: "bool",
  force_path_style: "bool",
  ...accessShape,
} as const;

export type Settings = Given<typeof shape>;

export const accessVariables: Kind<typeof accessShape>["variables"] = {
  region: ["AWS_REGION", "AWS_DEFAULT_REGION"],
  custom_ca_bundle: ["AWS_CA_BUNDLE"],
  retry_mode: ["AWS_RETRY_MODE"],
  use_fips_endpoint: ["AWS_USE_FIPS_ENDPOINT"],
  use_dualstack_endpoint: ["AWS_USE_DUALSTACK_ENDPOINT"],
};

export const variables: Kind<typeof shape>["variables"] = {
  ...accessVariables,
  sse_customer_key: ["AWS_SSE_CUSTOMER_KEY"],
};

const EXCLUSIVE = [
  ["kms_key_id", "sse_customer_key"],
  ["allowed_account_ids", "forbidden_account_ids"],
  ["shared_credentials_file", "shared_credentials_files"],
] as const;

export function checkSettings(settings: Settings): void {
  for (const [one, other] of EXCLUSIVE) {
    if (settings[one]?.length && settings[other]?.length) throw new BadSetting(one, `cannot go with "${other}"`);
  }
  for (const name of ["key", "workspace_key_prefix"] as const) {
    if (/^\/|\/$|\/\//.test(settings[name] ?? ""))
      throw new BadSetting(name, "has a slash at one end, or two in a row");
  }
  for (const name of ["ec2_metadata_service_endpoint", "ec2_metadata_service_endpoint_mode"] as const) {
    if (settings[name]) throw new BadSetting(name, `is not supported. Set the variable AWS_${name.toUpperCase()}`);
  }
  for (const name of ["shared_config_files", "shared_credentials_files"] as const) {
    if ((settings[name]?.length ?? 0) > 1) throw new BadSetting(name, "is supported with one file only");
  }
  if (settings.access_key && !settings.secret_key) throw new BadSetting("access_key", 'needs "secret_key"');
  if (settings.secret_key && !settings.access_key) throw new BadSetting("secret_key", 'needs "access_key"');
  if (settings.sse_customer_key && !/^[\w+/]{43}=$/.test(settings.sse_customer_key)) {
    throw new BadSetting("sse_customer_key", "must be 32 bytes in base64");
  }
  if (settings.retry_mode && !["standard", "adaptive"].includes(settings.retry_mode)) {
    throw new BadSetting("retry_mode", 'must be "standard" or "adaptive"');
  }
}
