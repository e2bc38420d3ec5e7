import type { FunctionSchema, ResourceSchema } from "@planwalk/schema/internal";
import type { Path, Value } from "@planwalk/values";
import type { ApplyRequest, ImportRequest, MoveRequest, PlanRequest, ProviderDiagnostic } from "../provider.ts";

type Awaitable<T> = T | Promise<T>;

/** What one running provider knows. */
export interface Running {
  /** Undefined until the provider is configured. */
  readonly config: Value | undefined;
  readonly signal: AbortSignal;
}

/** A handler refuses by throwing; this error also says which attribute is at fault. */
export class Rejection extends Error {
  readonly diagnostic: ProviderDiagnostic;

  constructor(summary: string, detail: string, attribute?: string) {
    super(detail);
    const path: Path | undefined = attribute === undefined ? undefined : [{ kind: "attribute", name: attribute }];
    this.diagnostic = { severity: "error", summary, detail, path };
  }
}

/** A failure that the backend or library behind a handler has already put into words. */
export class Reported extends Error {
  constructor(readonly diagnostics: readonly ProviderDiagnostic[]) {
    super(diagnostics[0]?.detail);
  }
}

/** A rejection that came after the object was made, which must still be stored. */
export class PartialResult extends Reported {
  constructor(
    readonly value: Value,
    diagnostics: readonly ProviderDiagnostic[],
  ) {
    super(diagnostics);
  }
}

export interface ResourceHandler {
  readonly schema: ResourceSchema;
  validate?(config: Value): void;
  move?(request: MoveRequest): Value;
  import?(request: ImportRequest, running: Running): Awaitable<Value>;
  /** Without it, an object never drifts. */
  read?(prior: Value, running: Running): Awaitable<Value>;
  /** Not asked about a deletion. */
  plan(request: PlanRequest): { readonly value: Value; readonly requiresReplace: readonly Path[] };
  apply(request: ApplyRequest, running: Running): Awaitable<Value>;
}

export interface DataHandler {
  readonly schema: ResourceSchema;
  validate?(config: Value): void;
  read(config: Value, running: Running, address?: string): Awaitable<Value>;
}

export interface ActionHandler {
  readonly schema: ResourceSchema;
  invoke(config: Value, running: Running, progress: (message: string) => void): unknown;
}

export interface FunctionHandler {
  readonly schema: FunctionSchema;
  call(args: readonly Value[]): Awaitable<Value>;
}

/** A large provider makes each handler on first use. */
export interface HandlerLookups {
  readonly resources: Lookup<ResourceHandler>;
  readonly dataSources: Lookup<DataHandler>;
  readonly ephemerals?: Lookup<DataHandler>;
  readonly actions?: Lookup<ActionHandler> | undefined;
  readonly functions: Lookup<FunctionHandler>;
}

interface Lookup<T> {
  get(name: string): T | undefined;
}
