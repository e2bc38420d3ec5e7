export type { TemporalOptions } from "./connection.ts";
export { connectWorkers } from "./coordinator.ts";
export { serveJobs } from "./worker.ts";
