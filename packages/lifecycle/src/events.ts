import type { InstanceAddress } from "@planwalk/addrs";
import type { Action } from "@planwalk/plans/internal";
import type { Value } from "@planwalk/values";

/** Reading a data source is "apply" with the action "read". */
export type StepName = "refresh" | "import" | "plan" | "apply" | "open" | "renew" | "close";

interface StepDetails {
  readonly step: StepName;
  readonly action?: Action;
  /** The object before the step at its start, and after it at its end. It keeps its sensitive marks. */
  readonly value?: Value;
}

export type InstanceEvent = { readonly address: InstanceAddress; readonly deposedKey?: string } & (
  | ({ readonly type: "step-start" } & StepDetails)
  | ({ readonly type: "step-end"; readonly failed: boolean } & StepDetails)
  | { readonly type: "provision-start" | "provision-end"; readonly provisioner: string; readonly failed?: boolean }
  | { readonly type: "provision-output"; readonly provisioner: string; readonly line: string }
);
