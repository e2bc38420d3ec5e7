import type { Target } from "@planwalk/addrs";
import type { Plan } from "@planwalk/plans";
import type { ProviderReadiness } from "../deferral/unready-provider.ts";
import type { Imports } from "./imports.ts";
import type { Ledger } from "./ledger.ts";
import type { PendingChanges } from "./pending.ts";

interface PlanRequest {
  readonly mode: Plan["mode"];
  readonly refresh: boolean;
  readonly forget: boolean;
  readonly targets: readonly Target[];
  /** The texts of the addresses to replace. */
  readonly replace: ReadonlySet<string>;
}

/** What the steps of one plan share. */
export interface Planning extends PlanRequest {
  readonly ledger: Ledger;
  readonly unready: ProviderReadiness;
  readonly pending: PendingChanges;
  readonly imports: Imports;
}
