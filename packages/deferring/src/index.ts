export { parseInstanceAddress } from "@planwalk/addrs";
export { type DeferralReason, Deferrals, type DeferredChange, type DeferredModule } from "./deferrals.ts";
export { NEW_RUN, type Run } from "./run.ts";
export { type Cause, joinWaits, type Wait, waitBecause } from "./wait.ts";
