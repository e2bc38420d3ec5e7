import { type Outcome, ok } from "@planwalk/diagnostics";
import { ANY_KEY } from "./keys.ts";
import { type InstanceAddress, instanceAddress, type ResourceName, resourceName } from "./resources.ts";
import { invalidAddress, scanSteps } from "./scan.ts";
import { splitOffModule } from "./targets.ts";

/** An action is addressed as a resource of the reserved type `action` would be, so that events and journals can name it. */
export function actionName(type: string, name: string): ResourceName {
  return resourceName("managed", "action", `${type}.${name}`);
}

/** The inverse of `actionName`. */
export function actionLabels({ name: labels }: ResourceName): { readonly type: string; readonly name: string } {
  const [type = "", name = ""] = labels.split(".");
  return { type, name };
}

export function parseActionAddress(text: string): Outcome<InstanceAddress> {
  const scanned = scanSteps(text);
  if (!scanned.ok) return scanned;
  const { module, rest } = splitOffModule(scanned.value);
  const [keyword, type, name, surplus] = rest;
  const isAction = keyword?.name === "action" && keyword.key === undefined && type?.key === undefined && !surplus;
  return isAction && type && name && !scanned.value.some(({ key }) => key === ANY_KEY)
    ? ok(instanceAddress(module, actionName(type.name, name.name), name.key))
    : invalidAddress(text, "An action is written action.TYPE.NAME, with a key for one of its instances.");
}
