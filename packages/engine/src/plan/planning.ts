import type { Target } from "@planwalk/addrs";
import type { Run } from "@planwalk/deferring";
import type { Plan } from "@planwalk/plans";
import type { IsFinished } from "../deferral/finished.ts";
import type { ProviderReadiness } from "../deferral/unready-provider.ts";
import type { Excuses } from "./excuses.ts";
import type { Imports } from "./imports.ts";
import type { Ledger } from "./ledger.ts";
import type { PendingChanges } from "./pending.ts";
import type { Refreshes } from "./refreshes.ts";

interface PlanRequest {
  readonly mode: Plan["mode"];
  readonly refresh: Run["refresh"];
  readonly forget: boolean;
  readonly hasGivenProviders: boolean;
  readonly targets: readonly Target[];
  /** The texts of the addresses to replace. */
  readonly replace: ReadonlySet<string>;
}

/** What the steps of one plan share. */
export interface Planning extends PlanRequest {
  readonly ledger: Ledger;
  readonly run: Run;
  /** Absent in the first round. */
  readonly isFinished: IsFinished | undefined;
  readonly readiness: ProviderReadiness;
  readonly refreshes: Refreshes;
  readonly pending: PendingChanges;
  readonly excuses: Excuses;
  readonly imports: Imports;
}
