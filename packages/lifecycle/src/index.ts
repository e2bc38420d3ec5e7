export { type Applied, applyChange } from "./steps/apply.ts";
export { planInstance } from "./steps/plan.ts";
export type { Desired, Planned, Subject } from "./subject.ts";
