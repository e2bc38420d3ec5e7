import type { Diagnostic } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";

/** A `key_provider` block with its arguments evaluated. Its type decides what they mean. */
export interface KeyProviderSettings {
  readonly type: string;
  /** Such as `key_provider.pbkdf2.main`. */
  readonly address: string;
  /** The name under which a file notes what is needed to get the key again. */
  readonly storedAs: string;
  readonly arguments: ReadonlyMap<string, { readonly value: Value }>;
  /** The one whose key is this one's passphrase. */
  readonly chain?: KeyProviderSettings | undefined;
}

export type EncryptionMethod =
  | { readonly type: "unencrypted" }
  | { readonly type: "aes_gcm"; readonly keys: KeyProviderSettings; readonly aad: readonly number[] };

/** The method that writes, and then the fallbacks, which only read. Empty if none is set. */
export type Methods = readonly EncryptionMethod[];

/** Each part is evaluated when it is asked for, so that a command needs only the variables of what it opens. */
export interface Encryption {
  readonly warnings: readonly Diagnostic[];
  state(): Methods;
  plan(): Methods;
  /** For a `terraform_remote_state`, by its address. */
  remoteState(address: string): Methods;
}
