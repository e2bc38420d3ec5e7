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

/** Values carry no marks, and a failure is a diagnostic. */
export interface Provisioner {
  readonly schema: BlockSchema;
  /** The configuration may still hold unknowns. */
  validate(config: Value): readonly ProviderDiagnostic[];
  run(request: ProvisionRequest): Promise<readonly ProviderDiagnostic[]>;
}
