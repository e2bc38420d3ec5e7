// What the author of a provider writes, and the TypeScript types that follow from it.

/** A type in the notation of `providers schema -json`. */
export type TypeSpec =
  | "string"
  | "number"
  | "bool"
  | "dynamic"
  | readonly ["list" | "set" | "map", TypeSpec]
  | readonly ["object", { readonly [name: string]: TypeSpec }];

export type PlainOf<T> = T extends "string"
  ? string
  : T extends "number"
    ? number
    : T extends "bool"
      ? boolean
      : T extends readonly ["list" | "set", infer Element]
        ? readonly PlainOf<Element>[]
        : T extends readonly ["map", infer Element]
          ? { readonly [key: string]: PlainOf<Element> }
          : T extends readonly ["object", infer Attributes]
            ? { readonly [Name in keyof Attributes]: PlainOf<Attributes[Name]> }
            : unknown;

/** With none of `required`, `optional` and `computed`, an attribute is optional. */
export interface AttributeSpec {
  readonly type: TypeSpec;
  readonly required?: true;
  readonly optional?: true;
  /** The provider sets it; with `optional`, only where the configuration does not. */
  readonly computed?: true;
  /** Planned where the configuration leaves the attribute out. */
  readonly default?: unknown;
  /** A change to it makes a new object. */
  readonly replace?: true;
  /** A computed attribute keeps its value through an update, unless it is volatile. */
  readonly volatile?: true;
  readonly sensitive?: true;
  /** Reaches `create` and `update`, but no plan or state. */
  readonly writeOnly?: true;
  readonly description?: string;
}

/** A nested block. It holds only what the configuration says. */
export interface BlockSpec {
  readonly nesting: "single" | "list" | "set";
  readonly schema: {
    readonly [name: string]:
      | Pick<AttributeSpec, "type" | "required" | "optional" | "sensitive" | "description">
      | BlockSpec;
  };
  readonly replace?: true;
}

export interface SchemaSpec {
  readonly [name: string]: AttributeSpec | BlockSpec;
}

// It asks for keys, since TypeScript 5.9 takes an inferred object literal to extend no object type here.
type MemberOf<Spec, Present> = "nesting" extends keyof Spec
  ? Spec["nesting"] extends "single"
    ? ArgumentsOf<Spec["schema" & keyof Spec]> | null
    : readonly ArgumentsOf<Spec["schema" & keyof Spec]>[]
  : PlainOf<Spec["type" & keyof Spec]> | ([Present & keyof Spec] extends [never] ? null : never);

type Given = "required" | "default";

/** What is known before the provider acts. */
export type ArgumentsOf<Schema> = { readonly [Name in keyof Schema]: MemberOf<Schema[Name], Given> };

/** An object that exists. */
export type ObjectOf<Schema> = { readonly [Name in keyof Schema]: MemberOf<Schema[Name], Given | "computed"> };

/** The attributes to set. The others keep their values. */
type Answer<Schema> = { readonly [Name in keyof Schema]?: MemberOf<Schema[Name], never> };

type Awaitable<T> = T | Promise<T>;

// biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
type Optional<T> = Awaitable<T | void>;

export interface Context<Config> {
  /** The arguments of the `provider` block. */
  readonly config: ArgumentsOf<Config>;
  /** Aborted when the run is interrupted. */
  readonly signal: AbortSignal;
}

/** Each function reports a failure by throwing. */
export interface ResourceDefinition<Schema, Config> {
  readonly schema: Schema & SchemaSpec;
  create(planned: ArgumentsOf<Schema>, context: Context<Config>): Optional<NoInfer<Answer<Schema>>>;
  /** Null means that the object is gone. Without `read`, an object never drifts. */
  read?(prior: ObjectOf<Schema>, context: Context<Config>): Awaitable<NoInfer<Answer<Schema>> | null>;
  /** Without `update`, every change makes a new object. */
  update?(
    planned: ArgumentsOf<Schema>,
    prior: ObjectOf<Schema>,
    context: Context<Config>,
  ): Optional<NoInfer<Answer<Schema>>>;
  delete?(prior: ObjectOf<Schema>, context: Context<Config>): unknown;
  /** Gives enough of the object for `read` to find the rest. */
  import?(id: string, context: Context<Config>): Awaitable<NoInfer<Answer<Schema>>>;
}

export interface DataSourceDefinition<Schema, Config> {
  readonly schema: Schema & SchemaSpec;
  read(config: ArgumentsOf<Schema>, context: Context<Config>): Awaitable<NoInfer<Answer<Schema>>>;
}

export interface ActionDefinition<Schema, Config> {
  readonly schema: Schema & SchemaSpec;
  invoke(config: ArgumentsOf<Schema>, context: Context<Config> & { progress(message: string): void }): unknown;
}

/** A function must be pure. */
export interface FunctionDefinition<Parameters> {
  /** In order, by name. */
  readonly parameters: Parameters & { readonly [name: string]: TypeSpec };
  readonly returns: TypeSpec;
  readonly summary?: string;
  call(args: { readonly [Name in keyof Parameters]: PlainOf<Parameters[Name]> }): unknown;
}

/** A provider's schemas and functions, as `defineProvider` takes them. */
export interface ProviderDefinition<Config, Resources, DataSources, Functions, Actions = unknown> {
  readonly config?: Config & SchemaSpec;
  readonly resources?: { readonly [Type in keyof Resources]: ResourceDefinition<Resources[Type], NoInfer<Config>> };
  readonly dataSources?: {
    readonly [Type in keyof DataSources]: DataSourceDefinition<DataSources[Type], NoInfer<Config>>;
  };
  readonly actions?: { readonly [Type in keyof Actions]: ActionDefinition<Actions[Type], NoInfer<Config>> };
  readonly functions?: { readonly [Name in keyof Functions]: FunctionDefinition<Functions[Name]> };
}
