export { countExpansion } from "./count.ts";
export { type Claim, Expander } from "./expander.ts";
export {
  type Expansion,
  hasKey,
  keysOf,
  placeholderRepetition,
  type Repetition,
  repetitionOf,
  repetitionOfKey,
  SINGLE,
} from "./expansion.ts";
export { forEachExpansion } from "./for-each.ts";
