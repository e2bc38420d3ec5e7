import type { ProviderSource, ResourceMode } from "@planwalk/addrs";
import type { Outcome } from "@planwalk/diagnostics";
import type { ProviderSchema } from "@planwalk/schema";
import type { Json, Path, Value } from "@planwalk/values";

/** A provider knows no source files, so it points at an attribute and its caller finds the range. */
export interface ProviderDiagnostic {
  readonly severity: "error" | "warning";
  readonly summary: string;
  readonly detail: string;
  readonly path?: Path;
  /** It is about something outside the configuration, so it points at no line. */
  readonly isUnplaced?: boolean;
}

/** After an error the other fields mean nothing, except in the reply to `apply`. */
export type Reply<T = unknown> = T & { readonly diagnostics: readonly ProviderDiagnostic[] };

export type ProviderDeferral = "resource_config_unknown" | "provider_config_unknown" | "absent_prereq";

/** What a provider keeps beside an object's attributes. */
interface Extras {
  readonly private?: Uint8Array;
  readonly identity?: Value;
}

export interface ProviderObject extends Extras {
  readonly value: Value;
}

interface Deferrable {
  readonly deferred?: ProviderDeferral;
}

export interface ConfigureRequest {
  readonly config: Value;
  readonly deferralAllowed: boolean;
}

export interface ValidateRequest {
  readonly mode: ResourceMode;
  readonly type: string;
  readonly config: Value;
}

export interface UpgradeStateRequest {
  readonly type: string;
  readonly version: number;
  readonly attributes: Json | undefined;
  /** The form that states had before Terraform 0.12. */
  readonly flatAttributes?: Readonly<Record<string, string>>;
}

export interface UpgradeIdentityRequest {
  readonly type: string;
  readonly version: number;
  readonly identity: Json;
}

export interface MoveRequest {
  readonly sourceProvider: string;
  readonly sourceType: string;
  readonly sourceVersion: number;
  readonly attributes: Json;
  readonly private?: Uint8Array;
  readonly identity?: Json;
  readonly identityVersion?: number;
  readonly type: string;
}

export interface ReadRequest extends Extras {
  readonly type: string;
  readonly prior: Value;
  readonly meta?: Value;
  readonly deferralAllowed: boolean;
}

export interface PlanRequest extends ReadRequest {
  readonly proposed: Value;
  readonly config: Value;
}

export interface PlanResult extends ProviderObject, Deferrable {
  readonly requiresReplace: readonly Path[];
  /** The provider is built on the old SDK, which cannot keep every rule of the contract. */
  readonly legacy?: boolean;
}

export interface ApplyRequest extends Extras {
  readonly type: string;
  readonly prior: Value;
  readonly planned: Value;
  readonly config: Value;
  readonly meta?: Value;
}

export interface ApplyResult extends Extras {
  /** Null when the object is gone, and undefined when the provider gave no answer at all. */
  readonly value: Value | undefined;
  /** True if the provider crashed or was ended during the call, so that no one knows how far it got. */
  readonly isCutShort?: boolean;
  readonly legacy?: boolean;
}

export interface ImportRequest {
  readonly type: string;
  readonly id?: string;
  readonly identity?: Value;
  readonly deferralAllowed: boolean;
}

export interface ImportResult extends Deferrable {
  readonly objects: readonly (ProviderObject & { readonly type: string })[];
}

export interface ReadDataRequest {
  /** Of the instance that is read. An executable is not told it. */
  readonly address?: string;
  readonly type: string;
  readonly config: Value;
  readonly meta?: Value;
  readonly deferralAllowed: boolean;
}

export interface OpenRequest {
  readonly type: string;
  readonly config: Value;
  readonly deferralAllowed: boolean;
}

export interface LeaseRequest {
  readonly type: string;
  readonly private?: Uint8Array;
}

export interface Lease {
  readonly private?: Uint8Array;
  readonly renewAt?: Date;
}

/** The three calls about an action take the same. Only `invoke` does anything, and only it has progress. */
export interface ActionRequest {
  readonly step: "validate" | "plan" | "invoke";
  readonly type: string;
  readonly config: Value;
  readonly onProgress?: (message: string) => void;
}

export interface FunctionRequest {
  readonly name: string;
  readonly arguments: readonly Value[];
}

export interface FunctionResult {
  readonly value?: Value;
  readonly error?: { readonly message: string; readonly argumentIndex?: number };
}

/** One running provider. Values carry no marks either way, and a failure is a diagnostic, never an exception. */
export interface Provider {
  validateProviderConfig(request: { readonly config: Value }): Promise<Reply>;
  configure(request: ConfigureRequest): Promise<Reply>;
  validateConfig(request: ValidateRequest): Promise<Reply>;
  upgradeState(request: UpgradeStateRequest): Promise<Reply<{ readonly value: Value }>>;
  upgradeIdentity(request: UpgradeIdentityRequest): Promise<Reply<{ readonly identity: Value }>>;
  moveState(request: MoveRequest): Promise<Reply<ProviderObject>>;
  read(request: ReadRequest): Promise<Reply<ProviderObject & Deferrable>>;
  plan(request: PlanRequest): Promise<Reply<PlanResult>>;
  apply(request: ApplyRequest): Promise<Reply<ApplyResult>>;
  import(request: ImportRequest): Promise<Reply<ImportResult>>;
  readData(request: ReadDataRequest): Promise<Reply<{ readonly value: Value } & Deferrable>>;
  openEphemeral(request: OpenRequest): Promise<Reply<{ readonly value: Value } & Lease & Deferrable>>;
  renewEphemeral(request: LeaseRequest): Promise<Reply<Lease>>;
  closeEphemeral(request: LeaseRequest): Promise<Reply>;
  callFunction(request: FunctionRequest): Promise<Reply<FunctionResult>>;
  /** A provider whose schema has no actions need not have it. */
  action?(request: ActionRequest): Promise<Reply>;
  /** Asks the calls in flight to end early. They still reply. */
  stop(): Promise<Reply>;
  close(): Promise<void>;
}

/** Gives a provider's schema, and starts one provider for each configuration of it. */
export interface ProviderFactory {
  /** Fetched once. */
  schema(): Promise<Outcome<ProviderSchema>>;
  /** A fresh provider, not yet configured. The caller closes it. */
  start(): Promise<Outcome<Provider>>;
  /** Ends whatever the factory still has running. Whoever made the factory calls it; it can be used again after. */
  close?(): Promise<void>;
}

export type ProviderFactories = (source: ProviderSource) => ProviderFactory | undefined;
