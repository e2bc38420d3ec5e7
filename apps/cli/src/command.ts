import type { StackOptions } from "@planwalk/workspace";
import type { FlagName } from "./arguments/flags.ts";
import type { Flags } from "./arguments/given-flags.ts";
import type { Surroundings } from "./surroundings.ts";
import type { View } from "./views/view.ts";

export interface Invocation extends Surroundings {
  /** The working folder before `-chdir`. */
  readonly startDir: string;
  readonly flags: Flags;
  readonly args: readonly string[];
  readonly view: View;
  /** Where a stack's components run, if not in this process. */
  readonly workers?: StackOptions["workers"];
}

/** Gives the exit status. */
export type Handler = (invocation: Invocation) => Promise<number>;

export interface Command {
  readonly summary: string;
  /** As in help: `NAME` is required, `[NAME]` is optional, and `...` repeats. */
  readonly args?: readonly string[];
  readonly flags: readonly FlagName[];
  /** Flags that Terraform has for this command and Planwalk does not. */
  readonly unbuilt?: readonly string[];
  /** Those that came after 1.15.5. */
  readonly later?: readonly string[];
  /** It takes `-var` and `-var-file` for a backend's or encryption's settings, which have none in Terraform's dialect. */
  readonly hasOpenTofuVariables?: boolean;
  /** Whether `-json` means a stream of events, errors included, and not one document. */
  readonly streamsJson?: boolean;
  /** Terraform refuses an unknown flag of this command in text, even with `-json`. */
  readonly refusesFlagsInText?: boolean;
  /** Each command's code is evaluated only when it runs. */
  load(): Promise<Handler>;
}
