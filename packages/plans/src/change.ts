import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import { type Path, stringValue, type Value, withMarks } from "@planwalk/values/internal";

export type Action =
  | "no-op"
  | "create"
  | "read"
  | "update"
  | "delete"
  | "delete-then-create"
  | "create-then-delete"
  | "create-then-forget"
  | "forget";

/** The words of `action_reason` in plan JSON. */
export type ActionReason =
  | "replace_because_tainted"
  | "replace_because_cannot_update"
  | "replace_by_request"
  | "replace_by_triggers"
  | "delete_because_no_resource_config"
  | "delete_because_enabled_false"
  | "delete_because_wrong_repetition"
  | "delete_because_count_index"
  | "delete_because_each_key"
  | "delete_because_no_module"
  | "delete_because_no_move_target"
  | "read_because_config_unknown"
  | "read_because_dependency_pending"
  | "read_because_check_nested";

/** What is to happen to one object of a resource instance. */
export interface Change {
  /** Partly expanded only in a deferred change. */
  readonly address: InstanceAddress;
  /** The same as `address` unless the object has moved. */
  readonly previousAddress: InstanceAddress;
  readonly deposedKey?: string;
  readonly provider: ProviderAddress;
  readonly action: Action;
  readonly reason?: ActionReason;
  /** With sensitive marks; null if there is no object yet. */
  readonly before: Value;
  /** With sensitive marks; null if there will be no object. */
  readonly after: Value;
  /** The attributes that force a replacement. */
  readonly replacePaths: readonly Path[];
  readonly private?: Uint8Array;
  readonly beforeIdentity?: Value;
  readonly afterIdentity?: Value;
  readonly importing?: ImportKey & { readonly unknown?: boolean };
  /** Planned from the state, since its provider could not be asked yet. Apply refreshes the object first. */
  readonly isUnverified?: boolean | undefined;
  /** A replacement whose old object stays, deposed, until a later round has moved its dependents. */
  readonly keepsOldObject?: boolean | undefined;
  /** The instances that it replaces through their `replace_triggered_by`. */
  readonly triggers?: readonly InstanceAddress[] | undefined;
}

/** What is to happen to an output of the root module. */
export interface OutputChange {
  readonly name: string;
  readonly action: Action;
  readonly before: Value;
  readonly after: Value;
  readonly sensitive: boolean;
  readonly wasSensitive: boolean;
  /** It depends on something deferred, so this round leaves the stored value alone. */
  readonly deferred: boolean;
}

/** Whether a new object takes the place of the old one. */
export function isReplace(action: Action): boolean {
  return action === "delete-then-create" || action === "create-then-delete" || action === "create-then-forget";
}

export function destroys(action: Action): boolean {
  return action.includes("delete");
}

/** What names the object to import: one of the two, without marks. */
export interface ImportKey {
  readonly id?: string;
  readonly identity?: Value;
  readonly isSensitive?: boolean;
}

/** The key with its mark, if it is sensitive. */
export function secretsOfKey({ id = "", identity, isSensitive }: ImportKey = {}): Value[] {
  return isSensitive ? [withMarks(identity ?? stringValue(id), ["sensitive"])] : [];
}
