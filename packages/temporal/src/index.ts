export { connectWorkers } from "./coordinator.ts";
export type { TemporalOptions } from "./options.ts";
export { serveJobs } from "./worker.ts";
