import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import type { Action, Change } from "@planwalk/plans/internal";
import type { Provider, ProviderDeferral } from "@planwalk/providers/internal";
import type { ProviderSchema, ResourceSchema } from "@planwalk/schema";
import type { Path, Value } from "@planwalk/values";
import type { InstanceEvent } from "./events.ts";

/** The instance that a step works on, with the provider that manages it. */
export interface Subject {
  readonly address: InstanceAddress;
  /** Set for an object that a replacement has pushed aside and that still has to be deleted. */
  readonly deposedKey?: string;
  readonly providerAddress: ProviderAddress;
  /** Already configured. */
  readonly provider: Provider;
  readonly schema: ResourceSchema;
  readonly capabilities: ProviderSchema["capabilities"];
  /** The module's `provider_meta`. */
  readonly meta?: Value;
  readonly deferralAllowed: boolean;
  /** Where an attribute is set in the configuration. The empty path is the block's header. */
  rangeOf(path: Path): Range | undefined;
  /** A throw stops the instance with an error. */
  readonly hook: (event: InstanceEvent) => void;
}

/** What the configuration asks of a managed instance. */
export interface Desired {
  /** With its marks, and with the values of write-only attributes. */
  readonly config: Value;
  readonly ignoreChanges: "all" | readonly Path[];
  readonly createBeforeDestroy: boolean;
  readonly preventDestroy: boolean;
  readonly forceReplace?: "replace_by_request" | "replace_by_triggers";
  /** `destroy = false`, or false for `destroy = true`. */
  readonly skipDestroy?: boolean | undefined;
}

/** With `deferred`, the provider cannot do the work yet: the result is a preview, never to be stored or applied. */
export type Deferrable<T> = T & { readonly deferred?: ProviderDeferral };

/** The change for one instance, which its provider may have deferred. */
export type Planned = Deferrable<{ readonly change: Change }>;

type ChangeDetails = Partial<Pick<Change, "reason" | "replacePaths" | "private" | "beforeIdentity" | "afterIdentity">>;

const NO_PATHS: readonly Path[] = [];

export function changeOf(
  subject: Subject,
  action: Action,
  before: Value,
  after: Value,
  details: ChangeDetails = {},
): Change {
  return {
    address: subject.address,
    previousAddress: subject.address,
    deposedKey: subject.deposedKey,
    provider: subject.providerAddress,
    action,
    reason: details.reason,
    before,
    after,
    replacePaths: details.replacePaths ?? NO_PATHS,
    private: details.private,
    beforeIdentity: details.beforeIdentity,
    afterIdentity: details.afterIdentity,
  };
}
