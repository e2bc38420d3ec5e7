import type { Credentials } from "./credentials.ts";
import type { Settings } from "./settings.ts";
import type { Transport } from "./transport.ts";

/** Credentials that are given out only for an account that the settings allow. */
export function inAllowedAccount(credentials: Credentials, settings: Settings, transport: Transport): Credentials {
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
