// For Planwalk's other packages. It may change in any release.

export type { Recorder } from "./apply/progress.ts";
export { LogCensor } from "./basics/log-censor.ts";
export { addTo, groupedBy } from "./basics/multimap.ts";
export type { EngineEvent, GivenProvider, InputValues, Substitutes } from "./basics/options.ts";
export { promised } from "./basics/promised.ts";
export { ProviderPool } from "./basics/provider-pool.ts";
export { loadSchemas } from "./basics/schemas.ts";
export { Slots } from "./basics/slots.ts";
export { curableFailure } from "./deferral/curable-failures.ts";
export { destroysSomething } from "./deferral/hold-back.ts";
export { holdUnder, holdWhole, type OutsideUser } from "./deferral/outside-users.ts";
export { convergeWith } from "./deferral/rounds.ts";
export { stillOwed } from "./deferral/stopping-short.ts";
export { untilUnstuck } from "./deferral/stuck.ts";
export { generateBlocks, importsToGenerate, resourceText } from "./generate/generate.ts";
export * from "./index.ts";
export { TARGETED } from "./plan/plan.ts";
export type { RefreshProgress } from "./plan/refreshes.ts";
export { openEphemeralOutputs } from "./stored/ephemeral-outputs.ts";
export { withStoredKeys } from "./stored/stored-keys.ts";
export { openResources } from "./walk/operation.ts";
