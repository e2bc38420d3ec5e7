import type { Check, Output } from "@planwalk/configs";
import type { Range } from "@planwalk/diagnostics";
import type { Named, StaticModule } from "@planwalk/eval";
import type { Block } from "../program/block.ts";
import type { ProviderSetup } from "../program/provider-setup.ts";

/** What a vertex stands for. */
export type Declaration =
  | { readonly kind: "value"; readonly named: Named }
  | { readonly kind: "resource"; readonly block: Block }
  | { readonly kind: "output"; readonly output: Output }
  | { readonly kind: "check"; readonly check: Check }
  | { readonly kind: "provider"; readonly provider: ProviderSetup }
  /** The `count`, `for_each` and `depends_on` of a module call. Everything inside needs it. */
  | { readonly kind: "expansion" }
  /** A module call as a whole. It needs everything inside. */
  | { readonly kind: "module" };

/** One declaration, for all the instances of its module. */
export type Vertex = Declaration & {
  readonly name: string;
  readonly range: Range | undefined;
  readonly module: StaticModule;
  /** With the keys that are needed, where every reference to a resource names one. */
  readonly needs: Map<Vertex, Set<string> | "all">;
};
