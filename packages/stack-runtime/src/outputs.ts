import type { Plan } from "@planwalk/plans";
import { objectValue, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import type { ComponentModule } from "./config/model.ts";

/** The value of a component instance. An output that `find` does not have is unknown. */
export function outputsObject({ config }: ComponentModule, find: (name: string) => Value | undefined): Value {
  return objectValue(
    Array.from(config.root.module.outputs, ([name, { sensitive }]) => [
      name,
      withMarks(find(name) ?? unknownValue(), sensitive ? ["sensitive"] : []),
    ]),
  );
}

export function plannedOutputs(module: ComponentModule, plan: Plan): Value {
  const planned = new Map(plan.outputs.map(({ name, after }) => [name, after]));
  return outputsObject(module, (name) => planned.get(name));
}
