import { type Outcome, ok } from "@planwalk/diagnostics";
import { ANY_KEY } from "./keys.ts";
import { type ModuleAddress, ROOT_MODULE } from "./modules.ts";
import { isPartlyExpanded } from "./partly-expanded.ts";
import { type ConfigAddress, configAddress, type InstanceAddress, instanceAddress, resourceName } from "./resources.ts";
import { invalidAddress, scanSteps } from "./scan.ts";
import { type Target, targetFromSteps } from "./targets.ts";

function parseAnyAddress(text: string): Outcome<Target> {
  const steps = scanSteps(text);
  if (!steps.ok) return steps;
  const target = targetFromSteps(steps.value);
  return target.ok ? target : invalidAddress(text, target.diagnostics.map(({ detail }) => detail).join(" "));
}

/** Reads an address as `-target` takes it: of a module, a resource or one instance. */
export function parseTarget(text: string): Outcome<Target> {
  const parsed = parseAnyAddress(text);
  if (!parsed.ok) return parsed;
  const target = parsed.value;
  if (isPartlyExpanded(target.module) || (target.kind === "resource" && target.key === ANY_KEY)) {
    return invalidAddress(text, "To name all instances, leave out the [*].");
  }
  return parsed;
}

/** Reads whatever an `InstanceAddress` prints as, `[*]` included. */
export function parseInstanceAddress(text: string): Outcome<InstanceAddress> {
  const parsed = parseAnyAddress(text);
  if (!parsed.ok) return parsed;
  if (parsed.value.kind === "module") return invalidAddress(text, "It names a module, where a resource is needed.");
  const { module, resource, key } = parsed.value;
  return ok(instanceAddress(module, resource, key));
}

const WRITTEN_KEY = String.raw`\[(?:0|[1-9]\d*|"(?:[^"\\]|\\.)*")\]`;
const STORED = new RegExp(
  String.raw`^((?:module\.[^.[]+(?:${WRITTEN_KEY})?\.)*(?:data\.)?)([^.]+)\.(.+?)(${WRITTEN_KEY})?$`,
  "s",
);

/** Reads back the address of an object from a state, where a name can be any text, such as Terraform 0.11's `2nd`. */
export function parseStoredAddress(text: string): Outcome<InstanceAddress> {
  const usual = parseInstanceAddress(text);
  if (usual.ok && usual.value.text === text) return usual;
  const [, prefix, type, name, key = ""] = STORED.exec(text) ?? [];
  const frame = parseInstanceAddress(`${prefix}type.name${key}`);
  if (!type || !name || !frame.ok) return usual;
  const { module, resource } = frame.value;
  return ok(instanceAddress(module, resourceName(resource.mode, type, name), frame.value.key));
}

/** Reads whatever a `ModuleAddress` prints as: `[*]` too, and the empty text for the root. */
export function parseModuleAddress(text: string): Outcome<ModuleAddress> {
  if (text === "") return ok(ROOT_MODULE);
  const parsed = parseAnyAddress(text);
  if (!parsed.ok) return parsed;
  if (parsed.value.kind === "resource") return invalidAddress(text, "It names a resource, where a module is needed.");
  return ok(parsed.value.module);
}

export function parseConfigAddress(text: string): Outcome<ConfigAddress> {
  const parsed = parseInstanceAddress(text);
  if (!parsed.ok) return parsed;
  const instance = parsed.value;
  if (instance.text !== instance.configText) return invalidAddress(text, "It must name a whole block, without keys.");
  return ok(configAddress(instance.module.path, instance.resource));
}
