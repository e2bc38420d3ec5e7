export { isSystemError, type Operation as Job, runOperation as runJob } from "./operation.ts";
