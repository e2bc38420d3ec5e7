import type { ResourceName } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import type { Expression } from "@planwalk/hcl";

export const ACTION_EVENTS = ["before_create", "after_create", "before_update", "after_update"] as const;
export type ActionEvent = (typeof ACTION_EVENTS)[number];

/** An `action_trigger` block. */
export interface ActionTrigger {
  readonly events: readonly ActionEvent[];
  readonly condition: Expression | undefined;
  readonly actions: readonly {
    readonly name: ResourceName;
    readonly key: Expression | undefined;
    readonly range: Range;
  }[];
}
