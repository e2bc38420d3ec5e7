// For Planwalk's other packages. It may change in any release.

export type { Recorder } from "./apply/progress.ts";
export type { EngineEvent, GivenProvider, InputValues } from "./basics/options.ts";
export type { ProviderPool } from "./basics/provider-pool.ts";
export { loadSchemas } from "./basics/schemas.ts";
export * from "./index.ts";
export { openResources } from "./walk/operation.ts";
