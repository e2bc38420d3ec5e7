import type { Local, ModuleCall, Output, Resource, Variable } from "@planwalk/configs";

/** Something in a module that an expression can wait for and read. Each is made once, so it can serve as a key. */
export type Named =
  | { readonly kind: "variable"; readonly declaration: Variable }
  | { readonly kind: "local"; readonly declaration: Local }
  | { readonly kind: "resource"; readonly declaration: Resource }
  /** A module call as a whole: all its outputs, once everything inside has finished. */
  | { readonly kind: "call"; readonly declaration: ModuleCall }
  /** One output, in every instance of a call. */
  | { readonly kind: "call-output"; readonly declaration: ModuleCall; readonly output: Output };

export type Builtin =
  | "count.index"
  | "each.key"
  | "each.value"
  | "path.module"
  | "path.root"
  | "path.cwd"
  | "terraform.workspace"
  | "terraform.applying"
  | "self";

/** What the first steps of a reference name. */
export type Referent = { readonly kind: "builtin"; readonly name: Builtin } | NamedReferent;

export interface NamedReferent {
  readonly kind: "named";
  readonly named: Named;
  /** How many steps after the root the name takes up. A key may follow. */
  readonly length: number;
  /** The key, if it is written as a constant. */
  readonly literalKey?: string | number;
  /** More than it reads: with a computed key, `module.m[key].out` comes after the whole call, as in Terraform. */
  readonly follows?: Named;
}
