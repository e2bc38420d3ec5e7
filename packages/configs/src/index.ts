export { type Config, type ModuleNode, moduleAt } from "./model/config.ts";
export type * from "./model/module.ts";
