export type { Link, Why } from "./chain.ts";
export { type Explainer, explainPlan, explainStackPlan } from "./explainer.ts";
export type { Setting } from "./replay.ts";
