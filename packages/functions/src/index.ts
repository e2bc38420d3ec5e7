export { createFunctions, type FunctionOptions } from "./table.ts";
