import { attributesOf, type PlainObject } from "@planwalk/eval/internal";
import type { Action, ActionReason, Change } from "@planwalk/plans/internal";
import { formatPath, type Value } from "@planwalk/values/internal";

/** What is to happen to one object. */
export interface PlannedChange {
  readonly address: string;
  /** Only if the object has moved. */
  readonly previousAddress?: string;
  /** Only for an object that `create_before_destroy` has replaced. */
  readonly deposedKey?: string;
  readonly action: Action;
  readonly reason?: ActionReason;
  /** Null if there is no object yet. */
  readonly before: PlainObject | null;
  /** Null if there will be none. */
  readonly after: PlainObject | null;
  /** The attributes that force a replacement. */
  readonly replacePaths: readonly string[];
}

/** A change that must wait for a later round. */
export interface DeferredChange extends PlannedChange {
  /** The unknown values that hold it back, such as `terraform_data.zones.output`. */
  readonly waitsFor: readonly string[];
  /** The existing objects behind it that a later round may destroy or replace. */
  readonly atStake: readonly string[];
}

const objectOf = (value: Value) => (value.kind === "null" ? null : attributesOf(value));

export function plannedChange(change: Change): PlannedChange {
  const { address, previousAddress, deposedKey, action, reason } = change;
  return {
    address: address.text,
    ...(previousAddress.text !== address.text && { previousAddress: previousAddress.text }),
    ...(deposedKey !== undefined && { deposedKey }),
    action,
    ...(reason && { reason }),
    before: objectOf(change.before),
    after: objectOf(change.after),
    replacePaths: change.replacePaths.map((path) => formatPath(path).replace(/^\./, "")),
  };
}
