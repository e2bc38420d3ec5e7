import type { ProviderAddress } from "@planwalk/addrs";
import type { Check, Output } from "@planwalk/configs/internal";
import type { Range } from "@planwalk/diagnostics";
import type { ActionBlock } from "../module/action-block.ts";
import type { ModuleNamed } from "../module/named.ts";
import type { ResourceBlock } from "../module/resource-block.ts";
import type { StaticModule } from "../module/static-module.ts";

/** What a vertex stands for. */
export type Declaration =
  | { readonly kind: "value"; readonly named: ModuleNamed }
  | { readonly kind: "resource"; readonly block: ResourceBlock }
  | { readonly kind: "output"; readonly output: Output }
  | { readonly kind: "action"; readonly block: ActionBlock }
  | { readonly kind: "check"; readonly check: Check }
  | { readonly kind: "provider"; readonly provider: ProviderAddress }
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
