import type { ComponentAddress } from "@planwalk/addrs/internal";
import {
  type ApplyOptions,
  type ApplyResult,
  apply,
  type EngineOptions,
  type PlanOptions,
  type PlanResult,
  plan,
} from "@planwalk/engine";
import type { ComponentModule } from "./config/model.ts";
import type { Providers } from "./providers/connect.ts";

export interface ComponentJob {
  readonly address: ComponentAddress;
  readonly module: ComponentModule;
  readonly providers: Providers;
  /** What the engine takes in this process. */
  readonly options: EngineOptions;
}

export type PlanRequest = Omit<PlanOptions, keyof EngineOptions>;
export type ApplyRequest = Omit<ApplyOptions, keyof EngineOptions>;

/** Plans or applies one component instance. */
export interface ComponentRunner {
  plan(job: ComponentJob, request: PlanRequest): Promise<PlanResult>;
  apply(job: ComponentJob, request: ApplyRequest): Promise<ApplyResult>;
}

export const localRunner: ComponentRunner = {
  plan: ({ options }, request) => plan({ ...options, ...request }),
  apply: ({ options }, request) => apply({ ...options, ...request }),
};
