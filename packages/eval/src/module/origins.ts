import { instanceAddress } from "@planwalk/addrs";
import type { ModuleCall, Output, Resource } from "@planwalk/configs/internal";
import { keysOf } from "@planwalk/instances/internal";
import { formatPath, type Path } from "@planwalk/values/internal";
import type { Instances } from "../cells/instances.ts";
import { read } from "../expressions/prerequisites.ts";
import type { NamedReferent } from "../scope/names.ts";
import type { Explanation, Site, Unknown } from "../scope/scope.ts";
import type { ModuleNamed } from "./named.ts";
import type { ModuleInstance } from "./walk.ts";

/** Where a module's value comes from, for a reference that finds it not wholly known. */
export function originsOf(
  module: ModuleInstance,
  site: Site,
  referent: NamedReferent<ModuleNamed>,
  path: Path,
): Explanation {
  const { named, length } = referent;
  switch (named.kind) {
    case "local":
      return { leads: [[module.site, named.declaration.expression]] };
    case "variable": {
      if (!module.caller) return { unknowns: [{ text: `var.${named.declaration.name}` }] };
      const argument = module.static.node.call?.arguments.get(named.declaration.name);
      return { leads: argument && [[module.caller, argument.expression]] };
    }
    case "call":
    case "call-output": {
      const step = path[length];
      const key = step?.kind === "index" ? read(site, named).keyFor(step.key) : undefined;
      return {
        leads: outputLeads(module, named.declaration, key, named.kind === "call-output" ? named.output : undefined),
      };
    }
    case "resource":
      return { unknowns: unknownAttributes(module, named.declaration, read(site, named), path.slice(length)) };
  }
}

function outputLeads(module: ModuleInstance, call: ModuleCall, key: string | number | undefined, only?: Output) {
  const called = module.called(call).result;
  if (!called) return [];
  const children = key === undefined ? [...called.byKey.values()] : [called.byKey.get(key)];
  return children.flatMap((child) => {
    if (child?.kind !== "instance") return [];
    const outputs = only ? [only] : [...child.static.node.module.outputs.values()];
    return outputs.map((output) => [child.site, output.expression] as const);
  });
}

function unknownAttributes(module: ModuleInstance, { name }: Resource, instances: Instances, path: Path): Unknown[] {
  const [step, ...afterKey] = path;
  const picked = step?.kind === "index" ? instances.keyFor(step.key) : undefined;
  const steps = instances.isKeyed ? afterKey : path;
  const hidden = steps.findIndex(
    (next) => next.kind === "index" && (!next.key.isWhollyKnown || next.key.marks.length > 0),
  );
  const attribute = formatPath(hidden < 0 ? steps : steps.slice(0, hidden));
  return (picked === undefined ? keysOf(instances.expansion) : [picked]).flatMap((key) => {
    const { value, wait } = instances.at(key);
    const instance = instanceAddress(module.address, name, key);
    return wait || value.isWhollyKnown ? [] : [{ text: instance.text + attribute, instance }];
  });
}
