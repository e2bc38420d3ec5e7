import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { ActionEvent } from "@planwalk/configs/internal";
import type { Value } from "@planwalk/values";

/** One mention of an action that a change fires. */
export interface Firing {
  readonly resource: InstanceAddress;
  readonly event: ActionEvent;
  /** Which `action_trigger` of the resource, and which of its `actions`. */
  readonly block: number;
  readonly index: number;
}

/** One run of an action. */
export interface Invocation {
  readonly address: InstanceAddress;
  readonly provider: ProviderAddress;
  /** With sensitive marks, and without write-only attributes. */
  readonly config: Value;
  /** Absent if `-invoke` asks for it. */
  readonly trigger?: Firing | undefined;
  /** Its trigger goes ahead, but it waits for a later round. */
  readonly isDeferred?: boolean | undefined;
}

/** As JSON spells it: `AfterCreate`. */
export function eventName(event: ActionEvent): string {
  return event.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}
