import { randomBytes } from "node:crypto";
import { authorizerOf } from "../../gcs/credentials.ts";
import { documentIn, type Exchange, exchangeIn } from "../../remote/exchange.ts";
import { BadSetting, count, required, type Surroundings } from "../../settings/kind.ts";
import type { Given } from "../../settings/shape.ts";
import { bytesIn, type KeyKind, type KeySource } from "../key-kind.ts";

const shape = {
  kms_encryption_key: "string",
  key_length: "number",
  credentials: "string",
  access_token: "string",
  impersonate_service_account: "string",
  impersonate_service_account_delegates: "sequence",
} as const;

const SERVER = "https://cloudkms.googleapis.com/v1";
const SCOPE = "https://www.googleapis.com/auth/cloudkms";

export function gcpKeys(settings: Given<typeof shape>, surroundings: Surroundings, exchange: Exchange): KeySource {
  const name = required("kms_encryption_key", settings.kms_encryption_key);
  const length = count("key_length", settings.key_length, 0);
  if (length < 1 || length > 1024) throw new BadSetting("key_length", "must be from 1 to 1024");
  const authorize = authorizerOf(settings, surroundings, exchange, SCOPE);

  async function ask(action: "encrypt" | "decrypt", fields: object) {
    const url = new URL(`${SERVER}/${name.split("/").map(encodeURIComponent).join("/")}:${action}`);
    const headers = { ...(await authorize()), "content-type": "application/json" };
    const reply = await exchange({ url, method: "POST", headers, body: JSON.stringify(fields) });
    return documentIn<{ plaintext: string; ciphertext: string }>(reply, name);
  }

  return {
    async create() {
      const key = randomBytes(length);
      const { ciphertext } = await ask("encrypt", { plaintext: key.toString("base64") });
      return { key, note: { ciphertext: bytesIn(ciphertext, "the encrypted key").toString("base64") } };
    },
    recall: async ({ ciphertext }) => bytesIn((await ask("decrypt", { ciphertext })).plaintext, "the decrypted key"),
  };
}

export const gcpKmsKind: KeyKind<typeof shape> = {
  shape,
  variables: {
    credentials: ["GOOGLE_CREDENTIALS"],
    access_token: ["GOOGLE_OAUTH_ACCESS_TOKEN"],
    impersonate_service_account: ["GOOGLE_BACKEND_IMPERSONATE_SERVICE_ACCOUNT", "GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"],
  },
  open: (settings, surroundings) => gcpKeys(settings, surroundings, exchangeIn(surroundings.env)),
};
