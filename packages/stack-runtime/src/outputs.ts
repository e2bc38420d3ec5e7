import type { ComponentAddress } from "@planwalk/addrs/internal";
import { marksOf } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import { nullValue, objectValue, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import type { ComponentModule } from "./config/model.ts";
import type { StackState } from "./state/stack-state.ts";

/** The value of a component instance. An output that `find` does not have is unknown. */
export function outputsObject({ config }: ComponentModule, find: (name: string) => Value | undefined): Value {
  return objectValue(
    Array.from(config.root.module.outputs, ([name, output]) => [
      name,
      withMarks(find(name) ?? unknownValue(), marksOf(output)),
    ]),
  );
}

export function plannedOutputs(module: ComponentModule, plan: Plan): Value {
  const planned = new Map(plan.outputs.map(({ name, after }) => [name, after]));
  // A plan with targets lists only some outputs.
  const others = plan.targets.length > 0 ? plan.priorState.outputs : undefined;
  return outputsObject(module, (name) => planned.get(name) ?? others?.get(name)?.value);
}

/** An instance outside the targets answers from the state. */
export function leftAlone(
  { components }: StackState,
  { address, module }: { address: ComponentAddress; module: ComponentModule },
) {
  const outputs = components.get(address.text)?.state.outputs;
  return {
    value: outputsObject(module, (name) => outputs && (outputs.get(name)?.value ?? nullValue())),
    isComplete: true,
  };
}
