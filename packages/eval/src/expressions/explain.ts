import { type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { ModuleCall, Output } from "@planwalk/configs";
import { type Expression, evaluate, type Reference } from "@planwalk/hcl";
import { keysOf } from "@planwalk/instances";
import type { PreparedBody } from "@planwalk/schema";
import { formatPath, type Path, unknownValue } from "@planwalk/values";
import type { ModuleInstance } from "../module-instance.ts";
import type { NamedReferent } from "../static/named.ts";
import type { Uses } from "../static/static-module.ts";
import { read } from "./prerequisites.ts";
import { PendingCall } from "./provider-functions.ts";
import type { Site } from "./site.ts";
import { SiteScope } from "./site-scope.ts";

/** An unknown attribute of a resource instance that is not itself deferred, or an unknown root variable. */
export interface Unknown {
  readonly text: string;
  readonly instance?: InstanceAddress;
}

type Lead = readonly [Site, Expression | PreparedBody];

/** Follows an evaluated expression back through locals, variables and outputs to the unknowns that it reads. */
export function unknownsBehind(site: Site, source: Expression | PreparedBody): Unknown[] {
  const found = new Map<string, Unknown>();
  const followed = new Map<ModuleInstance, Set<object>>();
  const leads: Lead[] = [[site, source]];
  for (const [at, next] of leads) {
    const seen = followed.get(at.module) ?? new Set();
    if (seen.has(next)) continue;
    followed.set(at.module, seen.add(next));

    const uses = at.module.static.uses(next);
    for (const { reference, referent } of uses.resolved) {
      const path = pathIfUnknown(at, uses, reference);
      if (!path) continue;
      if (referent.kind === "builtin") {
        if (referent.name === "each.value" && at.forEach) leads.push([at.module.site, at.forEach]);
        continue;
      }
      for (const lead of leadsFrom(at, referent, path)) leads.push(lead);
      for (const unknown of unknownsAt(at, referent, path)) found.set(unknown.text, unknown);
    }
  }
  return [...found.values()];
}

/** The steps of a reference whose value is not wholly known. One that needs a loop's variable counts as all that it names. */
function pathIfUnknown(site: Site, uses: Uses, reference: Reference): Path | undefined {
  const scope = new SiteScope(site, uses);
  let steps: Path = [];
  try {
    const { value, diagnostics } = evaluate(reference, {
      functions: scope.functions,
      resolve(inner, path) {
        if (inner === reference) steps = path;
        return uses.referentOf(inner) ? scope.resolve(inner, path) : { value: unknownValue(), consumed: path.length };
      },
    });
    return diagnostics.length > 0 || value.isWhollyKnown ? undefined : steps;
  } catch (thrown) {
    if (thrown instanceof PendingCall) return undefined;
    throw thrown;
  }
}

function leadsFrom(site: Site, { named, length }: NamedReferent, path: Path): Lead[] {
  const { module } = site;
  if (module.walk.phase.recovery?.circular.has(named)) return [];
  switch (named.kind) {
    case "local":
      return [[module.site, named.declaration.expression]];
    case "variable": {
      const argument = module.static.node.call?.arguments.get(named.declaration.name);
      return module.caller && argument ? [[module.caller, argument.expression]] : [];
    }
    case "call":
    case "call-output": {
      const step = path[length];
      const key = step?.kind === "index" ? read(site, named).keyFor(step.key) : undefined;
      return outputLeads(module, named.declaration, key, named.kind === "call-output" ? named.output : undefined);
    }
    case "resource":
      return [];
  }
}

function outputLeads(
  module: ModuleInstance,
  call: ModuleCall,
  key: string | number | undefined,
  only?: Output,
): Lead[] {
  const byKey = module.called(call).result?.byKey;
  const children = key === undefined ? [...(byKey?.values() ?? [])] : [byKey?.get(key)];
  return children.flatMap((child) => {
    if (child?.kind !== "instance") return [];
    const outputs = only ? [only] : [...child.static.node.module.outputs.values()];
    return outputs.map((output): Lead => [child.site, output.expression]);
  });
}

function unknownsAt(site: Site, { named, length }: NamedReferent, path: Path): Unknown[] {
  const { module } = site;
  if (named.kind === "variable" && !module.caller) return [{ text: `var.${named.declaration.name}` }];
  if (named.kind !== "resource") return [];

  const instances = read(site, named);
  const [step, ...afterKey] = path.slice(length);
  const picked = step?.kind === "index" ? instances.keyFor(step.key) : undefined;
  const steps = instances.isKeyed ? afterKey : path.slice(length);
  const hidden = steps.findIndex(
    (next) => next.kind === "index" && (!next.key.isWhollyKnown || next.key.marks.length > 0),
  );
  const attribute = formatPath(hidden < 0 ? steps : steps.slice(0, hidden));
  return (picked === undefined ? keysOf(instances.expansion) : [picked]).flatMap((key) => {
    const { value, wait } = instances.at(key);
    const instance = instanceAddress(module.address, named.declaration.name, key);
    return wait || value.isWhollyKnown ? [] : [{ text: instance.text + attribute, instance }];
  });
}
