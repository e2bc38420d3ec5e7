import { type InstanceAddress, type ProviderSource, providerAddress, type Target } from "@planwalk/addrs";
import { error, failed, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import type { StoredObject } from "../object.ts";
import type { State } from "../state.ts";
import { inAddressOrder, instancesAt, nothingAt } from "./select.ts";

/** Gives the addresses of the instances that were there. */
export function removeInstances(state: State, targets: readonly Target[]): string[] {
  const instances = new Set(targets.flatMap((target) => instancesAt(state, target)));
  for (const { address } of instances) state.removeInstance(address);
  return Array.from(instances, ({ address }) => address.text);
}

/** Taints an object, or undoes that. False if there is none and that is allowed. */
export function setStatus(
  state: State,
  address: InstanceAddress,
  { status, allowMissing }: { readonly status: StoredObject["status"]; readonly allowMissing?: boolean },
): Outcome<boolean> {
  const { text, resource } = address;
  if (resource.mode !== "managed") return failed([error("Not a managed resource", `${text} cannot be tainted.`)]);
  const instance = state.instance(address);
  if (!instance?.current) {
    const notice = warning("Not in the state", `The state has no object at ${text}, so nothing was changed.`);
    return allowMissing ? ok(false, [notice]) : failed([nothingAt(text)]);
  }
  if (status === "ready" && instance.current.status === "ready")
    return failed([error("Not tainted", `${text} is not tainted, so there is nothing to undo.`)]);
  state.setInstance({ ...instance, current: { ...instance.current, status } });
  return ok(true);
}

/** Gives the resources that changed. */
export function replaceProvider(state: State, from: ProviderSource, to: ProviderSource): string[] {
  const instances = inAddressOrder(state.instances()).filter(({ provider }) => provider.source.text === from.text);
  for (const instance of instances) {
    const { module, alias } = instance.provider;
    state.setInstance({ ...instance, provider: providerAddress(module, to, alias) });
  }
  return [...new Set(instances.map(({ address }) => address.resourceText))];
}
