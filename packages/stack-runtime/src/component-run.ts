import type { ComponentAddress } from "@planwalk/addrs/internal";
import { NEW_RUN, type Run } from "@planwalk/deferring";
import type { InputValues } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";

/** One component instance's part of a stack's run. */
export function runOfComponent({ components, timestamp, open }: Run, { text }: ComponentAddress): Run {
  return { ...(components?.get(text) ?? NEW_RUN), timestamp, open: open?.within(text) };
}

const keyOf = (name: string) => `input ${name}`;

/** Rule: the inputs that a part of a component was applied with hold for the rest of it. */
export function keepingInputs(run: Run, inputs: Plan["variables"]): Run {
  const known = [...inputs].filter(([, value]) => value.isWhollyKnown);
  return { ...run, values: new Map([...run.values, ...known.map(([name, value]) => [keyOf(name), value] as const)]) };
}

export function withKeptInputs(given: InputValues | undefined, { values }: Run = NEW_RUN): InputValues | undefined {
  return (
    given &&
    new Map(Array.from(given, ([name, input]) => [name, { ...input, value: values.get(keyOf(name)) ?? input.value }]))
  );
}
