import type { InstanceAddress } from "@planwalk/addrs";
import { actionLabels, formatKey } from "@planwalk/addrs/internal";
import { eventName, type Invocation } from "@planwalk/plans/internal";
import type { JsonObject } from "@planwalk/values/internal";
import type { WorkspaceEvent } from "@planwalk/workspace";
import { resourceFields } from "./event-fields.ts";
import type { View } from "./view.ts";

export type ActionEvent = Extract<WorkspaceEvent["details"], { trigger: unknown }>;

function actionFields({ text: addr, module, resource, key }: InstanceAddress): JsonObject {
  const { type, name } = actionLabels(resource);
  const [provider = type] = type.split("_");
  return {
    ...{ addr, module: module.text, action: resource.text + formatKey(key), implied_provider: provider },
    ...{ action_type: type, action_name: name, action_key: typeof key === "symbol" ? null : (key ?? null) },
  };
}

export function invocationEvent(view: View, { address, trigger }: Invocation): void {
  const cause = trigger && {
    triggering_resource: resourceFields(trigger.resource),
    triggering_event: eventName(trigger.event),
    action_trigger_block_index: trigger.block,
    actions_list_index: trigger.index,
  };
  const invocation = {
    action_addr: actionFields(address),
    ...(cause ? { lifecycle_trigger: cause } : { invoke_trigger: {} }),
  };
  view.event("planned_action_invocation", `${address.text}: invoke`, { invocation });
}

export function showAction(view: View, event: ActionEvent): void {
  const { address, trigger } = event;
  const message = event.type === "action-progress" ? event.message : undefined;
  const stage =
    event.type === "action-end"
      ? event.failed
        ? "errored"
        : "complete"
      : message === undefined
        ? "start"
        : "progress";
  const words =
    message?.trim() ?? { start: "invoking...", progress: "", complete: "invoked", errored: "failed" }[stage];
  for (const line of words.split("\n")) view.line(`${address.text}: ${line}`);
  const lifecycle = trigger && {
    resource: { addr: trigger.resource },
    trigger_index: trigger.block,
    actions_index: trigger.index,
    trigger_event: eventName(trigger.event),
  };
  const hook = {
    action: actionFields(address),
    ...(message !== undefined && { message }),
    ...(lifecycle ? { lifecycle } : { invoke: {} }),
  };
  view.event(`action_${stage}`, `${address.text}: ${words}`, { hook });
}
