import { error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { type InstanceKey, keysOverlap } from "./keys.ts";
import { type AddressStep, childModule, type ModuleAddress, ROOT_MODULE } from "./modules.ts";
import {
  type ConfigAddress,
  type InstanceAddress,
  instanceAddress,
  type ResourceName,
  resourceName,
} from "./resources.ts";

/** What `-target`, `moved`, `removed` and the state commands name. Without its last key it means all instances. */
export type Target =
  | { readonly kind: "module"; readonly module: ModuleAddress; readonly text: string }
  | {
      readonly kind: "resource";
      readonly module: ModuleAddress;
      readonly resource: ResourceName;
      readonly key: InstanceKey;
      readonly text: string;
    };

/** Takes the leading `module.NAME[KEY]` pairs. */
export function splitOffModule(steps: readonly AddressStep[]): { module: ModuleAddress; rest: AddressStep[] } {
  let module = ROOT_MODULE;
  for (let at = 0; ; at += 2) {
    const keyword = steps[at];
    const call = steps[at + 1];
    if (keyword?.name !== "module" || keyword.key !== undefined || !call) return { module, rest: steps.slice(at) };
    module = childModule(module, call.name, call.key);
  }
}

/** Reads dotted names that are already split, such as those of an HCL reference. */
export function targetFromSteps(steps: readonly AddressStep[], range?: Range): Outcome<Target> {
  const refuse = (detail: string) => failed([error("Unusable address", detail, range)]);
  const { module, rest } = splitOffModule(steps);
  const first = rest[0]?.name;
  if (first === undefined) return ok({ kind: "module", module, text: module.text });
  if (first === "module") return refuse('After "module" comes a dot and the name of a module call.');

  const mode = first === "data" || first === "ephemeral" ? first : "managed";
  const [type, name, surplus] = mode !== "managed" || first === "resource" ? rest.slice(1) : rest;
  if (!type || !name) return refuse("A resource is named by its type and its name, as in aws_instance.web.");
  if (surplus) return refuse(`The address ends at the resource, so ".${surplus.name}" cannot follow it.`);
  if (rest.some((step) => step !== name && step.key !== undefined)) {
    return refuse("A key in brackets may follow only the name of a resource or of a module call.");
  }
  const { resource, key, text } = instanceAddress(module, resourceName(mode, type.name, name.name), name.key);
  return ok({ kind: "resource", module, resource, key, text });
}

/** Whether the instance is the target, or lies inside it. */
export function targetContains(target: Target, instance: InstanceAddress): boolean {
  if (target.kind === "module") return leadsTo(target, instance.module);
  return (
    target.resource.text === instance.resource.text &&
    (target.key === undefined || keysOverlap(target.key, instance.key)) &&
    target.module.steps.length === instance.module.steps.length &&
    leadsTo(target, instance.module)
  );
}

/** Whether some instance of the block could be targeted. */
export function targetTouchesConfig(target: Target, address: ConfigAddress): boolean {
  const { path } = target.module;
  if (target.kind === "module") return path.names.every((name, depth) => name === address.module.names[depth]);
  return path.text === address.module.text && target.resource.text === address.resource.text;
}

function leadsTo(target: Target, module: ModuleAddress): boolean {
  const { steps } = target.module;
  return steps.every((step, depth) => {
    const other = module.steps[depth];
    const namesWholeCall = target.kind === "module" && depth === steps.length - 1 && step.key === undefined;
    return other?.name === step.name && (namesWholeCall || keysOverlap(step.key, other.key));
  });
}
