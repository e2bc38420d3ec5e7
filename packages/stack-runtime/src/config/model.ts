import type { ProviderSource } from "@planwalk/addrs";
import type { Config, Local, ModuleFiles, Output, RequiredProvider, Variable } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics";
import type { Body, Expression, Reference } from "@planwalk/hcl";
import type { Moved } from "./moved.ts";

/** A stack, its embedded stacks and the modules of their components. */
export interface StackConfig {
  readonly root: StackNode;
  /** The root and every embedded stack. */
  readonly stacks: readonly StackNode[];
  /** Of every `component` block, and of every `removed` block that names one. */
  readonly modules: readonly ComponentModule[];
  /** Every folder that was read, by the path that asked for it. They are enough to load the same stack again. */
  readonly folders: readonly (ModuleFiles & { readonly path: string })[];
}

/** What the files of one folder declare. The `range` of a block is its header. */
export interface StackNode {
  /** Relative to the root stack's folder. */
  readonly dir: string;
  readonly requiredProviders: ReadonlyMap<string, RequiredProvider>;
  readonly variables: ReadonlyMap<string, Variable>;
  /** All that an expression can refer to, by the start of the reference: `var.a`, `provider.aws.main`. */
  readonly named: ReadonlyMap<string, Declaration>;
  readonly outputs: ReadonlyMap<string, Output>;
  readonly removed: readonly Removed[];
  readonly moved: readonly Moved[];
}

export type Declaration =
  | { readonly kind: "variable"; readonly variable: Variable; readonly range: Range }
  | ({ readonly kind: "local" } & Local)
  | ProviderBlock
  | Component
  | StackCall;

export interface ProviderBlock {
  readonly kind: "provider";
  readonly localName: string;
  readonly name: string;
  readonly range: Range;
  readonly source: ProviderSource;
  readonly forEach: Expression | undefined;
  /** The inside of its `config` block. */
  readonly body: Body;
}

/** What the blocks that have a `source` share. */
export interface Call {
  readonly range: Range;
  readonly forEach: Expression | undefined;
  readonly dependsOn: readonly Reference[];
  readonly inputs: Expression | undefined;
}

export interface ComponentCall extends Call {
  readonly kind: "component";
  readonly module: ComponentModule;
  /** By the module's name for the slot: `aws` or `aws.west`. */
  readonly providers: ReadonlyMap<string, Expression>;
}

export interface EmbeddedCall extends Call {
  readonly kind: "stack";
  readonly stack: StackNode;
}

export type Component = ComponentCall & { readonly name: string };
export type StackCall = EmbeddedCall & { readonly name: string };

export interface Removed {
  /** Relative to the stack that declares it. All but the last step are embedded stacks. */
  readonly from: readonly { readonly name: string; readonly key: Expression | undefined }[];
  readonly destroy: boolean;
  readonly call: ComponentCall | EmbeddedCall;
}

export interface ComponentModule {
  readonly config: Config;
  /** The provider configurations that it cannot do without, by its names for them. */
  readonly slots: ReadonlyMap<string, ProviderSource>;
}
