export { fromPlain, unknownValue } from "@planwalk/values";
export { countExpansion } from "./count.ts";
export { type Claim, Expander } from "./expander.ts";
export { type Expansion, keysOf, placeholderRepetition, type Repetition, repetitionOf } from "./expansion.ts";
export { forEachExpansion } from "./for-each.ts";
