import type { Dialect } from "@planwalk/configs/internal";
import type { Folders } from "./folders.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Place extends Folders {
  /** Of the configuration. It decides the default registry of the lock file, and the name of the user's settings. */
  readonly dialect?: Pick<Dialect, "name" | "title" | "registry">;
  /** Where the user's settings, tokens and proxies are found, and all that git is given. By default empty. */
  readonly env?: Environment;
}

/** `subject` is a provider's source or a module's path. No event holds a credential. */
export type InstallEvent =
  | { readonly type: "request"; readonly url: string; readonly answer: string }
  | { readonly type: "fetching"; readonly subject: string; readonly version?: string }
  | { readonly type: "downloading"; readonly subject: string; readonly received: number; readonly total?: number }
  | { readonly type: "installed"; readonly subject: string; readonly version?: string; readonly signedBy?: string };

/** Where to install, and whom to tell of the progress. */
export interface InstallOptions extends Place {
  /** Choose the newest versions again, in place of those that are locked or installed. */
  readonly upgrade?: boolean;
  readonly signal?: AbortSignal;
  readonly onProgress?: (event: InstallEvent) => void;
  /** Reaches the bucket that an `s3::` or `gcs::` source names. Without it such a source is an error. */
  readonly openBucket?: (
    service: "s3" | "gcs",
    url: URL,
  ) => Promise<{
    /** Of the source itself. */
    readonly key: string;
    read(key: string): Promise<Uint8Array | undefined>;
    keys(prefix: string): Promise<readonly string[]>;
  }>;
}
