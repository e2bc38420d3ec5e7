import type { Surroundings } from "../settings/kind.ts";
import { type Credentials, credentialsOf } from "./credentials.ts";
import { profileOf } from "./profile.ts";
import type { Settings } from "./settings.ts";
import { type ClientOptions, clientOptionsOf, type Transport } from "./transport.ts";

/** All that one of the SDK's clients is made with. */
export type Access = ClientOptions & { readonly credentials: Credentials };

export function accessOf(
  settings: Settings,
  surroundings: Surroundings,
): (service: "s3" | "dynamodb" | "kms") => Access {
  const profile = profileOf(settings, surroundings);
  const optionsFor = clientOptionsOf(settings, profile, surroundings);
  const transport = { sts: optionsFor("sts"), sso: optionsFor("sso") };
  const credentials = inAllowedAccount(credentialsOf(settings, profile, transport, surroundings), settings, transport);
  return (service) => ({ ...optionsFor(service), credentials });
}

/** Credentials that are given out only for an account that the settings allow. */
function inAllowedAccount(credentials: Credentials, settings: Settings, transport: Transport): Credentials {
  const { allowed_account_ids: allowed = [], forbidden_account_ids: forbidden = [] } = settings;
  if (allowed.length + forbidden.length === 0) return credentials;
  return async () => {
    const keys = await credentials();
    const { STS } = await import("@aws-sdk/client-sts");
    const { Account = "" } = await new STS({ ...transport.sts, credentials: keys }).getCallerIdentity({});
    if (forbidden.includes(Account)) throw new Error(`account ${Account} is among the "forbidden_account_ids"`);
    if (allowed.length > 0 && !allowed.includes(Account)) {
      throw new Error(`account ${Account} is not among the "allowed_account_ids"`);
    }
    return keys;
  };
}
