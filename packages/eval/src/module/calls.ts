import { ANY_KEY, type InstanceKey } from "@planwalk/addrs";
import type { Dialect, ModuleCall, Output } from "@planwalk/configs/internal";
import { joinWaits } from "@planwalk/deferring";
import { allOf, FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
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
} from "@planwalk/values/internal";
import { type Evaluated, Instances } from "../cells/instances.ts";
import { markedIfDeprecated } from "../declarations/outputs.ts";
import type { Waiting } from "../expressions/evaluate.ts";
import type { StaticModule } from "./static-module.ts";
import type { ModuleInstance } from "./walk.ts";

/** The value of a call: objects with one output, or with all of them once everything inside has finished. */
export async function callValue(module: ModuleInstance, call: ModuleCall, only?: Output): Promise<OrFailed<Instances>> {
  const called = await module.called(call).promise;
  if (!called) return FAILED;
  const { expansion, wait, byKey } = called;
  const declared = [...childOf(module, call).node.module.outputs.values()];
  const outputs = only ? [only] : declared;
  if (module.kind !== "template" && byKey.has(ANY_KEY)) {
    return Instances.of({ value: expansion.kind === "single" ? unknownOutputs(outputs) : unknownValue(), wait });
  }

  const finished = allOf<Waiting>(
    await Promise.all(Array.from(byKey.values(), (child) => (only ? child.output(only) : child.finished).promise)),
  );
  if (!finished) return FAILED;
  if (module.kind === "template")
    return Instances.of({ value: templateValue(call, outputs, module.static.node.module.dialect) });

  const objects = new Map<InstanceKey, Evaluated>();
  for (const [key, child] of byKey) {
    const value = objectValue(outputs.map((output) => [output.name, (child.output(output).result || UNKNOWN).value]));
    objects.set(key, { value, wait: finished[objects.size]?.wait });
  }
  const isUniform = declared.every((output) => !hasDynamic(typeOf(output)));
  return new Instances(
    expansion,
    (key) => objects.get(key) ?? UNKNOWN,
    wait,
    isUniform ? objectTypeOf(outputs) : undefined,
  );
}

const UNKNOWN: Evaluated = { value: unknownValue() };

/** Checks and their data sources are left out: nothing waits for them. */
export async function finishModule(module: ModuleInstance): Promise<OrFailed<Waiting>> {
  const { variables, locals, resources, calls, node } = module.static;
  const named = [
    ...variables.values(),
    ...locals.values(),
    ...[...resources.values()].filter(({ check }) => check === undefined),
    ...Array.from(calls.values(), (call) => call.whole),
  ];
  const results = allOf<Waiting>(
    await Promise.all([
      ...(module.givenOutputs ? [] : named).map((each) => module.named(each).promise),
      ...Array.from(node.module.outputs.values(), (output) => module.output(output).promise),
    ]),
  );
  return results && { wait: joinWaits([module.site.wait, ...results.map(({ wait }) => wait)]) };
}

/** Having an attribute for each output lets a misspelled one be caught. */
function unknownOutputs(outputs: readonly Output[]): Value {
  return objectValue(outputs.map((output) => [output.name, unknownValue(typeOf(output))]));
}

function templateValue(call: ModuleCall, outputs: readonly Output[], { followsDeprecationsFar }: Dialect): Value {
  if (call.count) return unknownValue(listType(objectTypeOf(outputs)));
  if (call.forEach) return unknownValue(mapType(objectTypeOf(outputs)));
  if (call.enabled) return unknownValue(objectTypeOf(outputs));
  if (!followsDeprecationsFar) return unknownOutputs(outputs);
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

export function childOf(module: ModuleInstance, call: ModuleCall): StaticModule {
  const child = module.static.calls.get(call.name)?.child;
  if (!child) throw new Error(`The module of call "${call.name}" was not loaded.`);
  return child;
}
