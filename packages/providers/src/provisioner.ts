import type { BlockSchema } from "@planwalk/schema";
import type { Value } from "@planwalk/values";
import type { ProviderDiagnostic } from "./provider.ts";

export interface ProvisionRequest {
  readonly config: Value;
  /** An object of `CONNECTION_SCHEMA`, if the provisioner or its resource has a `connection` block. */
  readonly connection: Value | undefined;
  onOutput(line: string): void;
  readonly signal?: AbortSignal;
}

export interface ProvisionerDiagnostic extends ProviderDiagnostic {
  /** How a command ended, such as "exited with status 3". It holds no secret, so it is shown even if `detail` is not. */
  readonly ending?: string | undefined;
}

/** Values carry no marks, and a failure is a diagnostic. */
export interface Provisioner {
  readonly schema: BlockSchema;
  /** The configuration may still hold unknowns. */
  validate(config: Value): readonly ProviderDiagnostic[];
  run(request: ProvisionRequest): Promise<readonly ProvisionerDiagnostic[]>;
}
