import { containsMark, type Value } from "@planwalk/values/internal";
import type { Run } from "./run.ts";

/** The values that a run must not work out twice, by the address of what has them. */
export interface Memory {
  recall(key: string): Value | undefined;
  /** `isEphemeral` is for a value that is about to get that mark. */
  keep(key: string, value: Value, isEphemeral?: boolean): void;
}

/** For planning, whose values no object has been applied with. */
export function recalling({ values, open }: Run): Memory {
  return { recall: (key) => values.get(key) ?? open?.get(key), keep() {} };
}

/** For applying. `values` are those of the next round. */
export function remembering(run: Run): Memory & { readonly values: Map<string, Value> } {
  const values = new Map(run.values);
  return {
    values,
    recall: recalling(run).recall,
    keep(key, value, isEphemeral) {
      if (isEphemeral || containsMark(value, "ephemeral")) run.open?.set(key, value);
      else values.set(key, value);
    },
  };
}
