export {
  type Deferral,
  type DeferralReason,
  Deferrals,
  type DeferredChange,
  type DeferredModule,
} from "./deferrals.ts";
export { type Cause, causesOf, joinWaits, type Wait, waitBecause } from "./wait.ts";
