import type { InstanceAddress, ModuleAddress } from "@planwalk/addrs";
import type { Resource, Variable } from "@planwalk/configs";
import type { Wait } from "@planwalk/deferring";
import type { Diagnostic, Outcome, Range } from "@planwalk/diagnostics";
import type { FunctionTable, Limits } from "@planwalk/hcl";
import type { Expander } from "@planwalk/instances";
import type { Value } from "@planwalk/values";
import type { Unknown } from "./expressions/explain.ts";
import type { Instances } from "./instances.ts";
import type { ModuleInstance } from "./module-instance.ts";
import type { Named } from "./static/named.ts";
import type { StaticModule } from "./static/static-module.ts";
import type { CheckResults } from "./values/check-results.ts";

/** A value for a root variable, not yet converted to its type. */
export interface GivenValue {
  readonly value: Value;
  /** Where it was written, if in a file. */
  readonly range?: Range;
}

export interface UnknownExpansion {
  /** The block's, with `[*]` for its key. */
  readonly address: InstanceAddress | ModuleAddress;
  readonly by: "count" | "for_each";
  readonly range: Range;
  readonly unknowns: readonly Unknown[];
  /** What the expression waits for, if it reads something deferred. */
  readonly wait: Wait | undefined;
}

/** All that differs between inspecting, validating, planning, applying and destroying. */
export interface Phase {
  /** What a condition that does not hold amounts to. */
  readonly failedCondition: Diagnostic["severity"];

  /** The instances of a resource, or nothing after an error that has been reported. */
  resource(module: ModuleInstance, resource: Resource): Promise<Instances | undefined>;

  /** Accepts an unknown `count` or `for_each`, with what its instances then wait for, or refuses it. */
  unknownExpansion(unknown: UnknownExpansion): Outcome<Wait | undefined>;

  /** An expansion that an earlier phase deferred stays unknown, even if its value is known by now. */
  alreadyDeferred?(address: InstanceAddress | ModuleAddress): Wait | undefined;

  /** The value that an earlier phase settled on for a root output. */
  settledOutput?(name: string): Value | undefined;

  /** With this, whatever has a mistake is unknown once that is reported, and what refers to it is still evaluated. */
  readonly recovery?: {
    /** The members of dependency cycles, which are unknown without being evaluated. */
    readonly circular: ReadonlySet<Named>;
  };
}

/** What the module instances of one pass over a configuration share. */
export interface Walk {
  readonly phase: Phase;
  readonly expander: Expander;
  readonly checks: CheckResults;
  readonly surroundings: Surroundings;
  readonly limits?: Limits | undefined;
  given(variable: Variable): GivenValue | undefined;
  functionsIn(module: StaticModule): FunctionTable;
  report(diagnostic: Diagnostic): void;
  /** Starts no more work, after an error that makes the rest pointless. */
  halt?(why: Diagnostic): void;
}

/** The values of `path.cwd`, `terraform.workspace` and `terraform.applying`. */
export interface Surroundings {
  readonly cwd: string;
  readonly workspace: string;
  readonly applying: boolean;
}
