import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import type { Config } from "@planwalk/configs";
import type { Deferral } from "@planwalk/deferring/internal";
import type { Outcome } from "@planwalk/diagnostics";
import type { GivenOutputs, GivenValue, ModuleInstance, Observer } from "@planwalk/eval/internal";
import type { FunctionHost } from "@planwalk/functions/internal";
import type { Limits } from "@planwalk/hcl/internal";
import type { Clock, InstanceEvent } from "@planwalk/lifecycle/internal";
import type { Firing } from "@planwalk/plans/internal";
import type { Provider, ProviderFactories, Provisioner } from "@planwalk/providers/internal";
import type { ProviderPool } from "./provider-pool.ts";
import type { Slots } from "./slots.ts";

/** All that the engine knows of the world. */
export interface EngineHost {
  /** The built-in provider is one of these. */
  readonly providers: ProviderFactories;
  readonly provisioners?: (type: string) => Provisioner | undefined;
  readonly functionHost: FunctionHost;
  readonly clock: Clock;
  /** Asked between instances. Work that waits for nothing would otherwise keep the host from hearing of a cancel. */
  readonly pause?: () => Promise<void> | undefined;
  /** Without it, a run does not wait for a provider that goes on deferring. It ends early when the signal aborts. */
  readonly sleep?: (milliseconds: number, signal: AbortSignal | undefined) => Promise<void>;
  /** The value of `path.cwd`, where that is not the root module's folder. */
  readonly startDir?: string;
  /** The value of `terraform.workspace`. */
  readonly workspaceName?: string;
  readonly limits?: Limits;
}

export type EngineEvent = InstanceEvent | RoundEvent | ActionEvent;

/** The address is the action's. One without a trigger was asked for by `invoke`. */
export type ActionEvent = {
  readonly address: InstanceAddress;
  readonly deposedKey?: undefined;
  readonly trigger: (Omit<Firing, "resource"> & { readonly resource: string }) | undefined;
} & (
  | { readonly type: "action-start" }
  | { readonly type: "action-progress"; readonly message: string }
  | { readonly type: "action-end"; readonly failed: boolean }
);

/**
 * `waiting`: its provider still defers it, and will be asked again. `deferred`: the apply has put off its planned change.
 * `tainted`: its trigger has been applied, and a later round will replace it.
 */
export interface RoundEvent {
  readonly type: "waiting" | "deferred" | "tainted";
  readonly address: InstanceAddress;
  readonly deposedKey?: string | undefined;
}

/** A provider that the caller has configured, and will close. */
export interface GivenProvider {
  readonly provider: Provider;
  /** Names what its configuration still waits for. While there is any, it is not asked about real objects. */
  readonly unknowns: readonly string[];
  /** Why it could not be configured. All that uses it is then deferred. */
  readonly deferral?: Deferral | undefined;
}

/** What every walk of the engine needs. */
export interface EngineOptions {
  readonly config: Config;
  readonly host: EngineHost;
  /** How many instances are worked on at a time. Default 10. */
  readonly parallelism?: number;
  /** No new work starts once it is aborted, and providers are asked to stop. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: EngineEvent) => void;
  /** Fills the root module's provider slots, aliases too, in place of provider blocks. One that `onlyDeletes` has no other use. */
  readonly rootProviders?: (
    address: ProviderAddress,
    use?: { onlyDeletes: boolean },
  ) => Promise<Outcome<GivenProvider>>;
  /** For operations that go on side by side, in place of `parallelism`. Whoever made the pool stops and closes it. */
  readonly shared?: { readonly pool: ProviderPool; readonly slots: Slots };
  /**
   * Operations that are given the same object read and validate the configuration only once. They must have the same
   * configuration and providers, and substitutes for the same provider configurations.
   */
  readonly series?: object | undefined;
  readonly substitutes?: Substitutes | undefined;
  readonly observer?: WalkObserver | undefined;
}

/** What the caller puts in the place of parts of the configuration. */
export interface Substitutes {
  /** One that is configured already, for a provider configuration of any module. The caller closes it. */
  configuration(address: ProviderAddress): Provider | undefined;
  /** The provider that works on one instance, given that of its block. */
  providerOf(instance: InstanceAddress, configuration: ProviderAddress, usual: Provider): Provider;
  readonly outputsOf: GivenOutputs;
}

export interface WalkObserver {
  readonly evaluation?: Observer | undefined;
  /** A plan or an apply has been walked, perhaps with errors. The cells of `root` hold what it found. */
  walked(root: ModuleInstance): void;
}

/** Values for root variables, by name. The engine converts them and applies defaults. */
export type InputValues = ReadonlyMap<string, GivenValue>;
