import type { StatePaths, StateStore } from "@planwalk/backends";
import type { Limits } from "@planwalk/hcl/internal";
import type { Plan } from "@planwalk/plans";
import type { ProviderFactory } from "@planwalk/providers";
import type { WorkspaceEvent } from "./edge/events.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where a workspace's files, state and providers come from. */
export interface WorkspaceOptions {
  /** The root module's folder. By default the process's working folder. */
  readonly dir?: string;
  /** The configuration in memory, by path, in place of the files of `dir`. It needs a `state`. */
  readonly files?: Readonly<Record<string, string>>;
  /** In place of `PLANWALK_DIALECT`. By default OpenTofu's where the root has `.tofu` files or its lock file. */
  readonly dialect?: "terraform" | "opentofu";
  /** For the settings of the backend and of encryption, in the calls that take no variables of their own. */
  readonly stateVariables?: Pick<OperationOptions, "variables" | "variableArguments">;
  /** In place of the configuration's backend. */
  readonly state?: StateStore;
  /** By type (`aws`) or by source (`hashicorp/aws`), in place of installed executables. */
  readonly providers?: Readonly<Record<string, ProviderFactory>>;
  /** For `TF_VAR_*`, `TF_WORKSPACE`, `TF_DATA_DIR`, providers and provisioners. By default the process's own. */
  readonly env?: Environment;
  /** The value of `path.cwd`, by the name in `PWD` if that is a link to it. By default `dir`. */
  readonly startDir?: string;
  /** False to work without the state's lock. */
  readonly lock?: boolean;
  /** How long to wait for the lock, in milliseconds. */
  readonly lockTimeout?: number;
  /** Cancels every call, as `close` does. */
  readonly signal?: AbortSignal;
  /** Gets each line that a provider executable logs, with the secrets that Planwalk knows of blanked. */
  readonly onProviderLog?: (entry: { readonly source: string; readonly line: string }) => void;
  /** Other files for the local backend. */
  readonly statePaths?: StatePaths;
  /** In place of the defaults, and of `PLANWALK_LIMITS`. */
  readonly limits?: Partial<Limits>;
}

/** What `-var` and `-var-file` give. */
export type VariableArgument =
  | { readonly kind: "text"; readonly name: string; readonly text: string }
  | { readonly kind: "file"; readonly path: string };

export interface VariableQuestion {
  readonly name: string;
  readonly description: string | undefined;
  /** Sensitive or ephemeral. */
  readonly isSecret: boolean;
}

/** What most calls take. */
export interface OperationOptions<Event = WorkspaceEvent> {
  /** Plain JavaScript values, which win over every other source. */
  readonly variables?: Readonly<Record<string, unknown>>;
  /** Later ones win. */
  readonly variableArguments?: readonly VariableArgument[];
  /** Gives the text for a required variable that has no value, as `-var` would. Not giving one leaves it missing. */
  readonly askVariable?: (variable: VariableQuestion) => Promise<string | undefined>;
  readonly parallelism?: number;
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: Event) => void;
}

/** What shapes a plan. */
export interface PlanOptions<Event = WorkspaceEvent> extends OperationOptions<Event> {
  readonly mode?: Plan["mode"];
  /** Default true. `"minimal"` reads only the objects that would change. */
  readonly refresh?: boolean | "minimal";
  /** Called after each object that a plan has read. */
  readonly onRefresh?: (progress: { readonly read: number; readonly remaining: number }) => void;
  /** Addresses, as for `-target`. */
  readonly targets?: readonly string[];
  /** Addresses, as for `-exclude`. */
  readonly excludes?: readonly string[];
  /** Addresses, as for `-replace`. */
  readonly replace?: readonly string[];
  /** The address of an action, as for `-invoke`. */
  readonly invoke?: string;
  readonly allowDeferral?: boolean;
}
