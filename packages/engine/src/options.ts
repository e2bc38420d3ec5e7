import type { Config } from "@planwalk/configs";
import type { GivenValue } from "@planwalk/eval";
import type { FunctionHost } from "@planwalk/functions";
import type { Clock, InstanceEvent } from "@planwalk/lifecycle";
import type { ProviderFactories, Provisioner } from "@planwalk/providers";

/** All that the engine knows of the world. */
export interface EngineHost {
  /** The built-in provider is one of these. */
  readonly providers: ProviderFactories;
  readonly provisioners?: (type: string) => Provisioner | undefined;
  readonly functionHost: FunctionHost;
  readonly clock: Clock;
  /** The value of `path.cwd`, where that is not the root module's folder. */
  readonly startDir?: string;
  /** The value of `terraform.workspace`. */
  readonly workspaceName?: string;
}

export type EngineEvent = InstanceEvent;

export interface RunOptions {
  readonly config: Config;
  readonly host: EngineHost;
  /** How many instances are worked on at a time. Default 10. */
  readonly parallelism?: number;
  /** No new work starts once it is aborted, and providers are asked to stop. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: EngineEvent) => void;
}

/** Values for root variables, by name. The engine converts them and applies defaults. */
export type InputValues = ReadonlyMap<string, GivenValue>;
