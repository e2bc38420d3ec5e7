import type { ProviderSource } from "@planwalk/addrs";

/** A package for this platform, and what its origin promises about it. */
export type Offer =
  | { readonly kind: "folder" | "archive"; readonly path: string }
  | {
      readonly kind: "download";
      readonly url: URL;
      /** The package must have one of these, if there are any. */
      readonly hashes: readonly string[];
      /** The key that signed, and the hashes that it signed: those of every platform. */
      readonly signed?: { readonly keyId: string | undefined; readonly hashes: readonly string[] };
    };

export interface Listing {
  readonly versions: readonly string[];
  /** What the origin wants users of this provider to know. */
  readonly notices?: readonly string[];
}

/** A registry or a mirror. Lacking a provider is an answer; any other failure is a refusal. */
export interface Origin {
  /** For messages. */
  readonly name: string;
  list(source: ProviderSource): Promise<Listing>;
  offer(source: ProviderSource, version: string): Promise<Offer | undefined>;
}
