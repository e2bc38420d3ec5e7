import type { Local, ModuleCall, ModuleNode, Output, Resource, Variable } from "@planwalk/configs/internal";
import type { ResourceSchema } from "@planwalk/schema";

/** Something in a module that an expression can wait for and read. */
export type ModuleNamed =
  | { readonly kind: "variable"; readonly declaration: Variable }
  | { readonly kind: "local"; readonly declaration: Local }
  | { readonly kind: "resource"; readonly declaration: Resource; readonly check: string | undefined }
  /** A module call as a whole: all its outputs, once everything inside has finished. */
  | { readonly kind: "call"; readonly declaration: ModuleCall }
  /** One output, in every instance of a call. */
  | { readonly kind: "call-output"; readonly declaration: ModuleCall; readonly output: Output };

export type NamedOf<Kind> = Extract<ModuleNamed, { kind: Kind }>;

export interface NamedCall {
  readonly whole: NamedOf<"call">;
  readonly outputs: ReadonlyMap<string, NamedOf<"call-output">>;
}

/** All that a reference in a module can name. */
export interface ModuleNames {
  readonly node: ModuleNode;
  readonly variables: ReadonlyMap<string, NamedOf<"variable">>;
  readonly locals: ReadonlyMap<string, NamedOf<"local">>;
  readonly resources: ReadonlyMap<string, NamedOf<"resource">>;
  readonly calls: ReadonlyMap<string, NamedCall>;
  schemaOf(resource: Resource): ResourceSchema | undefined;
}
