// For Planwalk's other packages. It may change in any release.

export { placeDiagnostics } from "./contract/reply.ts";
export type { InstanceEvent } from "./events.ts";
export * from "./index.ts";
export { protectedFrom } from "./rules/prevent-destroy.ts";
export { blanking, secretsIn } from "./rules/secrets.ts";
export { sameSensitivity } from "./rules/sensitivity.ts";
export { asOneStep } from "./steps/apply-with-provisioners.ts";
export { EphemeralResources } from "./steps/ephemeral.ts";
export { importObject, importObjects } from "./steps/import.ts";
export type { Clock } from "./steps/lease.ts";
export { moveObject } from "./steps/move.ts";
export { planDestroy, planForget } from "./steps/plan-destroy.ts";
export { runProvisioner } from "./steps/provision.ts";
export { expectedValue, planRead, readDataSource } from "./steps/read-data.ts";
export { refreshObject } from "./steps/refresh.ts";
export { replanInstance } from "./steps/replan.ts";
export { upgradeObject } from "./steps/upgrade.ts";
export { validateInstance } from "./steps/validate.ts";
