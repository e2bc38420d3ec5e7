export { diagnosticToJson } from "./diagnostics/json.ts";
export { renderDiagnostics } from "./diagnostics/text.ts";
export { type Graph, renderGraph } from "./graph.ts";
export { planParagraphs, renderPlan } from "./plan/render-plan.ts";
export { renderStackPlan, renderStackState, stackPlanParagraphs, stackStateParagraphs } from "./stack.ts";
export { renderInstance, renderState, stateParagraphs } from "./state.ts";
export { escapeControls } from "./text/escape.ts";
export type { Style } from "./text/style.ts";
export { renderOutputs, renderValue } from "./value.ts";
