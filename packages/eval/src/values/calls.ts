import { ANY_KEY, childModule, type InstanceKey } from "@planwalk/addrs";
import type { ModuleCall, Output } from "@planwalk/configs";
import { joinWaits, type Wait } from "@planwalk/deferring";
import {
  dynamicType,
  hasDynamic,
  listType,
  mapType,
  objectType,
  objectValue,
  type Type,
  unknownValue,
  type Value,
  withoutOptional,
} from "@planwalk/values";
import { type Evaluated, Instances } from "../instances.ts";
import { ModuleInstance } from "../module-instance.ts";
import type { StaticModule } from "../static/static-module.ts";
import { type Expanded, expand } from "./expand.ts";
import { markedIfDeprecated } from "./outputs.ts";

export interface CalledModules extends Expanded {
  readonly byKey: ReadonlyMap<InstanceKey, ModuleInstance>;
}

export async function expandCall(module: ModuleInstance, call: ModuleCall): Promise<CalledModules | undefined> {
  const { walk, address } = module;
  const expanded = await expand(module.site, call, childModule(address, call.name, ANY_KEY));
  if (!expanded) return undefined;
  if (module.kind === "instance") walk.expander.recordCall(address, call.name, expanded.expansion);

  const child = childOf(module, call);
  const instanceAt = (key: InstanceKey) => {
    if (module.kind === "template")
      return new ModuleInstance(walk, child, "template", childModule(address, call.name), expanded.siteOf(key));
    const kind = key === ANY_KEY ? "placeholder" : "instance";
    return new ModuleInstance(walk, child, kind, childModule(address, call.name, key), expanded.siteOf(key));
  };
  return { ...expanded, byKey: new Map(expanded.keys.map((key) => [key, instanceAt(key)])) };
}

/** The value of a call: objects with one output, or with all of them once everything inside has finished. */
export async function callValue(
  module: ModuleInstance,
  call: ModuleCall,
  only?: Output,
): Promise<Instances | undefined> {
  const called = await module.called(call).promise;
  if (!called) return undefined;
  const { expansion, wait, byKey } = called;
  const declared = [...childOf(module, call).node.module.outputs.values()];
  const outputs = only ? [only] : declared;
  if (module.kind !== "template" && byKey.has(ANY_KEY)) {
    return Instances.of({ value: expansion.kind === "single" ? unknownOutputs(outputs) : unknownValue(), wait });
  }

  const finished = await Promise.all(
    Array.from(byKey.values(), (child) => (only ? child.output(only) : child.settled).promise),
  );
  if (finished.includes(undefined)) return undefined;
  if (module.kind === "template") return Instances.of({ value: templateValue(call, outputs) });

  const objects = new Map<InstanceKey, Evaluated>();
  for (const [key, child] of byKey) {
    const value = objectValue(
      outputs.map((output) => [output.name, child.output(output).result?.value ?? unknownValue()]),
    );
    objects.set(key, { value, wait: finished[objects.size]?.wait });
  }
  const isUniform = declared.every((output) => !hasDynamic(typeOf(output)));
  const at = (key: InstanceKey) => objects.get(key) ?? { value: unknownValue() };
  return new Instances(expansion, at, wait, isUniform ? objectTypeOf(outputs) : undefined);
}

/** Checks and their data sources are left out: nothing waits for them. */
export async function settleModule(module: ModuleInstance): Promise<{ wait: Wait | undefined } | undefined> {
  const { variables, locals, resources, calls, node } = module.static;
  const named = [
    ...variables.values(),
    ...locals.values(),
    ...[...resources.values()].filter(({ declaration }) => declaration.check === undefined),
    ...Array.from(calls.values(), (call) => call.whole),
  ];
  const results = await Promise.all([
    ...named.map((each) => module.named(each).promise),
    ...Array.from(node.module.outputs.values(), (output) => module.output(output).promise),
  ]);
  return results.includes(undefined)
    ? undefined
    : { wait: joinWaits([module.site.wait, ...results.map((result) => result?.wait)]) };
}

/** Having an attribute for each output lets a misspelled one be caught (P3). */
function unknownOutputs(outputs: readonly Output[]): Value {
  return objectValue(outputs.map((output) => [output.name, unknownValue(typeOf(output))]));
}

function templateValue(call: ModuleCall, outputs: readonly Output[]): Value {
  if (call.count) return unknownValue(listType(objectTypeOf(outputs)));
  if (call.forEach) return unknownValue(mapType(objectTypeOf(outputs)));
  // Terraform's validate passes on a deprecation, but leaves sensitivity for the plan to find.
  const unknown = (output: Output) => markedIfDeprecated(output, unknownValue(typeOf(output)));
  return objectValue(outputs.map((output) => [output.name, unknown(output)]));
}

function objectTypeOf(outputs: readonly Output[]): Type {
  return objectType(outputs.map((output) => [output.name, typeOf(output)]));
}

function typeOf(output: Output): Type {
  return output.type ? withoutOptional(output.type) : dynamicType;
}

function childOf(module: ModuleInstance, call: ModuleCall): StaticModule {
  const child = module.static.calls.get(call.name)?.child;
  if (!child) throw new Error(`The module of call "${call.name}" was not loaded.`);
  return child;
}
