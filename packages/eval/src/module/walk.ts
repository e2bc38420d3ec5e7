import type { InstanceAddress, InstanceKey, ModuleAddress } from "@planwalk/addrs";
import type { ModuleCall, Output, Resource, Variable } from "@planwalk/configs/internal";
import type { Memory, Wait } from "@planwalk/deferring/internal";
import type { Diagnostic, OrFailed, Outcome, Reporter } from "@planwalk/diagnostics/internal";
import type { FunctionTable, Limits } from "@planwalk/hcl/internal";
import type { Expander, Expansion } from "@planwalk/instances";
import type { Value } from "@planwalk/values";
import type { Cell } from "../cells/cell.ts";
import type { Evaluated, Instances } from "../cells/instances.ts";
import type { Expanded, UnknownRepetition } from "../declarations/expand.ts";
import type { GivenValue } from "../declarations/variables.ts";
import type { Waiting } from "../expressions/evaluate.ts";
import type { CheckResults } from "../scope/check-results.ts";
import type { Observer, Scope, Site } from "../scope/scope.ts";
import type { ModuleNamed } from "./named.ts";
import type { StaticModule } from "./static-module.ts";

export interface UnknownExpansion extends UnknownRepetition {
  /** The block's, with `[*]` for its key. */
  readonly address: InstanceAddress | ModuleAddress;
}

/** All that differs between inspecting, validating, planning, applying and destroying. */
export interface Phase {
  /** What a condition that does not hold amounts to. */
  readonly failedCondition: Diagnostic["severity"];
  resource(module: ModuleInstance, resource: Resource): Promise<OrFailed<Instances>>;
  /** Accepts an unknown `count` or `for_each`, with what its instances then wait for, or refuses it. */
  unknownExpansion(unknown: UnknownExpansion): Outcome<Wait | undefined>;
  /** Gives the expansion that counts, where that is not the configured one. */
  readonly adjustExpansion?:
    | ((address: InstanceAddress | ModuleAddress, configured: Expansion) => Expansion)
    | undefined;
  /** An expansion that an earlier phase deferred stays unknown, even if its value is known by now. */
  alreadyDeferred?(address: InstanceAddress | ModuleAddress): Wait | undefined;
  /** The value that an earlier phase found for a root output. */
  plannedOutput?(name: string): Value | undefined;
  /** With this, whatever has a mistake is unknown once that is reported, and what refers to it is still evaluated. */
  readonly recovery?: {
    /** The members of dependency cycles, which are unknown without being evaluated. */
    readonly circular: ReadonlySet<ModuleNamed>;
  };
}

/** One evaluation of a configuration, in one phase: what all its module instances share. */
export interface Walk {
  readonly phase: Phase;
  readonly reporter: Reporter;
  readonly expander: Expander;
  readonly checks: CheckResults;
  readonly surroundings: Surroundings;
  readonly limits?: Limits | undefined;
  readonly memory?: Memory | undefined;
  readonly observer?: Observer | undefined;
  readonly givenOutputs?: GivenOutputs | undefined;
  given(variable: Variable): GivenValue | undefined;
  functionsIn(module: StaticModule): FunctionTable;
}

/** The outputs of a module instance that is not to be evaluated, and so has no objects. One that is left out is null. */
export type GivenOutputs = (module: ModuleAddress) => ReadonlyMap<string, Value> | undefined;

/** The values of `path.cwd`, `terraform.workspace` and `terraform.applying`. */
export interface Surroundings {
  readonly cwd: string;
  readonly workspace: string;
  readonly applying: boolean;
}

/** Holds the cells of everything that a module declares. A cell that has failed has said why. */
export interface ModuleInstance extends Scope {
  readonly static: StaticModule;
  readonly address: ModuleAddress;
  /** Where the arguments of the call are evaluated. */
  readonly caller: Site | undefined;
  readonly givenOutputs: ReturnType<GivenOutputs>;
  /** Finishes when everything in and below this instance has, with all that any of it waits for. */
  readonly finished: Cell<OrFailed<Waiting>>;
  named(named: ModuleNamed): Cell<OrFailed<Instances>>;
  output(output: Output): Cell<OrFailed<Evaluated>>;
  called(call: ModuleCall): Cell<OrFailed<CalledModules>>;
  /** For the phase, which calls it once for each resource. */
  expandResource(resource: Resource): Promise<OrFailed<Expanded>>;
  /** The instances and placeholders of a module at or below this one, as far as their calls have expanded. */
  descendants(module: StaticModule): Promise<readonly ModuleInstance[]>;
}

export interface CalledModules extends Expanded {
  readonly byKey: ReadonlyMap<InstanceKey, ModuleInstance>;
}
