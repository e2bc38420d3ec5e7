import type { Type } from "@planwalk/values";

interface Documented {
  readonly description?: string;
  readonly descriptionKind?: "plain" | "markdown";
  readonly deprecated?: boolean;
  readonly deprecationMessage?: string;
}

/** The attributes and nested blocks that a block may have. */
export interface BlockSchema extends Documented {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks: ReadonlyMap<string, NestedBlockSchema>;
}

/** An attribute's type, and who may set it. */
export interface AttributeSchema extends Documented {
  /** For a nested attribute, the type that its own attributes imply. */
  readonly type: Type;
  readonly nested?: NestedAttributes;
  readonly required?: boolean;
  readonly optional?: boolean;
  readonly computed?: boolean;
  readonly sensitive?: boolean;
  readonly writeOnly?: boolean;
}

export interface NestedAttributes {
  readonly nesting: "single" | "list" | "set" | "map";
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
}

/** A `group` is a single block that is never null: when it is left out, it is there with nothing set. */
export type Nesting = "single" | "group" | "list" | "set" | "map";

/** A block inside another, and how often it may appear. */
export interface NestedBlockSchema {
  readonly nesting: Nesting;
  readonly block: BlockSchema;
  readonly minItems?: number;
  /** Zero, like none, means no limit. */
  readonly maxItems?: number;
}

/** The shape of one type of resource, and the version of that shape. */
export interface ResourceSchema {
  readonly version: number;
  readonly block: BlockSchema;
  readonly identity?: { readonly version: number; readonly block: BlockSchema };
}

/** A `Map` fits. A large provider decodes each entry on first use. */
export interface SchemaTable<T> {
  get(name: string): T | undefined;
  keys(): Iterable<string>;
}

export interface ParameterSchema {
  readonly name: string;
  readonly type: Type;
  readonly allowNull?: boolean;
  readonly allowUnknown?: boolean;
  readonly description?: string;
}

export interface FunctionSchema {
  readonly parameters: readonly ParameterSchema[];
  readonly variadic?: ParameterSchema;
  readonly returns: Type;
  readonly summary?: string;
  readonly description?: string;
  readonly deprecationMessage?: string;
}

/** All that a provider declares of itself. */
export interface ProviderSchema {
  readonly provider: BlockSchema;
  readonly providerMeta?: BlockSchema;
  /** Any `provider_meta` block is accepted, and not sent. */
  readonly ignoresMeta?: boolean;
  readonly managed: SchemaTable<ResourceSchema>;
  readonly data: SchemaTable<ResourceSchema>;
  readonly ephemeral: SchemaTable<ResourceSchema>;
  readonly actions?: SchemaTable<ResourceSchema> | undefined;
  readonly functions: SchemaTable<FunctionSchema>;
  readonly capabilities: { readonly planDestroy: boolean; readonly moveResourceState: boolean };
}

/** A block with these attributes and nested blocks. */
export function blockSchema(
  members: {
    readonly attributes?: Readonly<Record<string, AttributeSchema>>;
    readonly blocks?: Readonly<Record<string, NestedBlockSchema>>;
  } = {},
): BlockSchema {
  return {
    attributes: new Map(Object.entries(members.attributes ?? {})),
    blocks: new Map(Object.entries(members.blocks ?? {})),
  };
}
