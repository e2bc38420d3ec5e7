import type { PlainObject } from "@planwalk/eval";
import type { OperationOptions, WorkspaceOptions } from "../options.ts";

/** Some attributes of a data source, or a function that gives them for each instance. The others are unknown. */
export type SuppliedData =
  | Readonly<Record<string, unknown>>
  | ((config: PlainObject, address: string) => Readonly<Record<string, unknown>> | undefined);

/** What `inspect` may read, and what stands in for providers. */
export interface InspectOptions
  extends Pick<OperationOptions, "variables" | "variableArguments">,
    Pick<WorkspaceOptions, "files" | "startDir" | "limits"> {
  /** By type (`aws_region`) or by address (`module.net.data.aws_region.here`). The most exact key wins. */
  readonly data?: Readonly<Record<string, SuppliedData>>;
  /** The parsed output of `providers schema -json`. With it, names and types are checked. */
  readonly schema?: unknown;
  /** Other folders that may be read, beside the one that is inspected. */
  readonly roots?: readonly string[];
  /** For `TF_VAR_*`, `TF_WORKSPACE` and `TF_DATA_DIR`. Empty by default, so that the code sees nothing of the process. */
  readonly env?: WorkspaceOptions["env"];
}
