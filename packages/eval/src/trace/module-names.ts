import { ANY_KEY, type InstanceKey, instanceAddress } from "@planwalk/addrs";
import type { Repeatable } from "@planwalk/configs/internal";
import { hasKey, keysOf } from "@planwalk/instances/internal";
import type { ModuleNamed } from "../module/named.ts";
import type { ModuleInstance } from "../module/walk.ts";
import type { Site } from "../scope/scope.ts";
import { isOneKey, picks } from "./frame.ts";
import { below, isOnlyShape, type Origin, passedOn, SHAPE, type Want, WHOLE } from "./origin.ts";
import { Tracer } from "./tracer.ts";

/** A tracer for the names of modules. It does not follow the members of a cycle, where a path could grow without end. */
export function moduleTracer(circular?: ReadonlySet<ModuleNamed>): Tracer {
  const tracer: Tracer = new Tracer((site, named, want) =>
    circular?.has(named as ModuleNamed) ? [] : follow(tracer, site.scope as ModuleInstance, named as ModuleNamed, want),
  );
  return tracer;
}

function follow(tracer: Tracer, module: ModuleInstance, named: ModuleNamed, want: Want): readonly Origin[] {
  const nameOf = (name: string) => [module.address.text, name].filter(Boolean).join(".");
  const { range } = named.declaration;
  switch (named.kind) {
    case "local": {
      const { name, expression } = named.declaration;
      return [passedOn("value", nameOf(`local.${name}`), range, () => tracer.trace(module.site, expression, want))];
    }
    case "variable": {
      const { caller } = module;
      const { name } = named.declaration;
      if (!caller) return [{ kind: "variable", name, want, range }];
      const argument = module.static.node.call?.arguments.get(name)?.expression;
      return [
        passedOn("value", nameOf(`var.${name}`), argument?.range ?? range, () =>
          argument ? tracer.trace(caller, argument, want) : [],
        ),
      ];
    }
    case "resource": {
      const resource = named.declaration;
      const instances = module.named(named).result;
      const isRepeated = resource.count !== undefined || resource.forEach !== undefined;
      const at = (key: InstanceKey) => instanceAddress(module.address, resource.name, key);
      const expansion = instances && instances.isKeyed ? instances.expansion : undefined;
      const keys: InstanceKey[] = !isRepeated
        ? [undefined]
        : expansion
          ? keysPicked(
              want,
              (key) => hasKey(expansion, key),
              () => keysOf(expansion),
            )
          : [ANY_KEY];
      const { path } = isRepeated ? below(want) : want;
      return [
        ...keys.map((key): Origin => ({ kind: "attribute", instance: at(key), path, range })),
        ...expansionOf(tracer, module.site, resource, at(undefined).resourceText, want),
      ];
    }
    case "call":
    case "call-output": {
      const call = named.declaration;
      const called = module.called(call).result;
      if (!called) return [];
      const isRepeated = call.count !== undefined || call.forEach !== undefined;
      const { byKey } = called;
      const keys =
        isRepeated && !byKey.has(ANY_KEY)
          ? keysPicked(
              want,
              (key) => byKey.has(key),
              () => [...byKey.keys()],
            )
          : [...byKey.keys()];
      const outputs = keys.flatMap((key) => outputsOf(tracer, byKey.get(key), isRepeated ? below(want) : want));
      return [...outputs, ...expansionOf(tracer, module.site, call, nameOf(`module.${call.name}`), want)];
    }
  }
}

function keysPicked(want: Want, has: (key: InstanceKey) => boolean, all: () => InstanceKey[]): InstanceKey[] {
  const [key] = want.path;
  if (isOneKey(key)) return [String(key), Number(key)].filter(has);
  return isOnlyShape(want) ? [] : all();
}

/** Which instances there are matters unless one is picked by its key. */
export function expansionOf(
  tracer: Tracer,
  site: Site,
  { count, forEach, enabled }: Omit<Repeatable, "dependsOn">,
  name: string,
  want: Want = SHAPE,
): Origin[] {
  const expression = count ?? forEach ?? enabled;
  if (!expression || isOneKey(want.path[0])) return [];
  return [passedOn("expansion", name, expression.range, () => tracer.trace(site, expression, forEach ? SHAPE : WHOLE))];
}

function outputsOf(tracer: Tracer, child: ModuleInstance | undefined, want: Want): Origin[] {
  if (child?.kind !== "instance") return [];
  const outputs = [...child.static.node.module.outputs.values()].filter(({ name }) => picks(want.path[0], name));
  return outputs.map(({ name, expression, range }) =>
    passedOn("value", `${child.address.text}.${name}`, range, () => tracer.trace(child.site, expression, below(want))),
  );
}
