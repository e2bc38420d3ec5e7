export { filesInMemory } from "./files/in-memory.ts";
export type { FunctionHost } from "./host.ts";
export { createFunctions, type FunctionOptions } from "./table.ts";
