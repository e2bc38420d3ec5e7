export { type DeferralReason, Deferrals, type DeferredChange, type DeferredModule } from "./deferrals.ts";
export { type Cause, joinWaits, type Wait, waitBecause } from "./wait.ts";
