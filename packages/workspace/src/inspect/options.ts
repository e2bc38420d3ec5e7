import type { SuppliedData } from "@planwalk/eval/internal";
import type { OperationOptions, WorkspaceOptions } from "../options.ts";

/** What `inspect` may read, and what stands in for providers. */
export interface InspectOptions
  extends Pick<OperationOptions, "variables" | "variableArguments" | "signal">,
    Pick<WorkspaceOptions, "files" | "dialect" | "startDir" | "limits"> {
  /** By type (`aws_region`) or by address (`module.net.data.aws_region.here`). The most exact key wins. */
  readonly data?: SuppliedData;
  /** The parsed output of `providers schema -json`. With it, names and types are checked. */
  readonly schema?: unknown;
  /** In milliseconds, for the inspection and again for each `evaluate`. Past it, that ends with an error. */
  readonly timeout?: number;
  /** Other folders that may be read, beside the one that is inspected. */
  readonly roots?: readonly string[];
  /** For `TF_VAR_*`, `TF_WORKSPACE` and `TF_DATA_DIR`. Empty by default, so that the code sees nothing of the process. */
  readonly env?: WorkspaceOptions["env"];
}
