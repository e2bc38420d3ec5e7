import { existsSync, readFileSync } from "node:fs";
import { filePath } from "../remote/file-path.ts";
import type { Kind, Surroundings } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";

export const shape = {
  bucket: "string",
  prefix: "string",
  credentials: "string",
  access_token: "string",
  impersonate_service_account: "string",
  impersonate_service_account_delegates: "sequence",
  encryption_key: "string",
  kms_encryption_key: "string",
  storage_custom_endpoint: "string",
} as const;

export type Settings = Given<typeof shape>;

export const variables: Kind<typeof shape>["variables"] = {
  credentials: ["GOOGLE_BACKEND_CREDENTIALS", "GOOGLE_CREDENTIALS"],
  access_token: ["GOOGLE_OAUTH_ACCESS_TOKEN"],
  impersonate_service_account: ["GOOGLE_BACKEND_IMPERSONATE_SERVICE_ACCOUNT", "GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"],
  encryption_key: ["GOOGLE_ENCRYPTION_KEY"],
  kms_encryption_key: ["GOOGLE_KMS_ENCRYPTION_KEY"],
  storage_custom_endpoint: ["GOOGLE_BACKEND_STORAGE_CUSTOM_ENDPOINT", "GOOGLE_STORAGE_CUSTOM_ENDPOINT"],
};

/** For a setting that is either the name of a file or what would be in it. */
export function contentOf(setting: string, surroundings: Surroundings): string {
  const path = filePath(setting, surroundings);
  return existsSync(path) ? readFileSync(path, "utf8") : setting;
}
