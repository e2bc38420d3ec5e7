import type { Target } from "@planwalk/addrs/internal";
import type { Condition, PassedProvider, ProviderBlock, Variable } from "@planwalk/configs/internal";
import type { Range, SourceFile } from "@planwalk/diagnostics/internal";
import type { PlanOptions } from "@planwalk/engine/internal";
import type { Attribute, Expression, Reference } from "@planwalk/hcl/internal";

/** What one `.tftest.hcl` or `.tftest.json` file says. */
export interface TestFile {
  readonly source: SourceFile;
  /** The `variable` blocks, which describe values from outside. */
  readonly declared: ReadonlyMap<string, Variable>;
  readonly variables: ReadonlyMap<string, Attribute>;
  /** By `name` or `name.alias`. */
  readonly providers: ReadonlyMap<string, TestProvider>;
  readonly overrides: readonly Override[];
  readonly runs: readonly RunBlock[];
}

export interface RunBlock {
  readonly name: string;
  readonly range: Range;
  readonly command: "plan" | "apply";
  readonly planning: Pick<PlanOptions, "mode" | "refresh" | "targets" | "replace">;
  readonly variables: ReadonlyMap<string, Attribute>;
  /** In place of the module under test. */
  readonly module: ModuleChoice | undefined;
  readonly stateKey: string;
  readonly isParallel: boolean;
  readonly providers: readonly PassedProvider[];
  readonly overrides: readonly Override[];
  readonly assertions: readonly Condition[];
  readonly expectedFailures: readonly Reference[];
}

export interface ModuleChoice {
  readonly source: string;
  readonly version: string | undefined;
  readonly range: Range;
}

export interface TestProvider {
  readonly block: ProviderBlock;
  /** Absent for a real one. */
  readonly mock?: MockBlocks;
}

export interface MockBlocks {
  /** By `TYPE` or `data.TYPE`. */
  readonly types: ReadonlyMap<string, MockBlock>;
  readonly overrides: readonly Override[];
  /** From its source folder. Those serve many modules, so one that matches nothing is no surprise. */
  readonly sharedOverrides: readonly Override[];
  readonly files: readonly SourceFile[];
}

export interface MockBlock {
  readonly values: Expression | undefined;
  /** Whether a plan knows the values. */
  readonly isEarly: boolean;
  readonly range: Range;
}

export interface Override extends MockBlock {
  readonly target: Target;
}
