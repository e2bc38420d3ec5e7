import type { InstanceAddress } from "@planwalk/addrs";
import type { Dialect } from "@planwalk/configs/internal";
import type { Memory, Wait } from "@planwalk/deferring/internal";
import { type OrFailed, type Range, Reporter } from "@planwalk/diagnostics/internal";
import type { ChoiceObserver, Expression, FunctionTable, Limits, Reference } from "@planwalk/hcl/internal";
import { type Repetition, SINGLE } from "@planwalk/instances/internal";
import type { PreparedBody } from "@planwalk/schema";
import type { Path, PathStep, Value } from "@planwalk/values/internal";
import type { Cell } from "../cells/cell.ts";
import type { Instances } from "../cells/instances.ts";
import type { CheckedSubject, CheckStatus } from "./check-results.ts";
import type { CopiedSecrets } from "./copied-secrets.ts";
import type { Named, NamedReferent, ScopeBuiltin, Source, Uses } from "./names.ts";

/** A set of names with their cells: an instance of a module, or of a stack. All of evaluation works on this alone. */
export interface Scope {
  /**
   * - `instance`: one known instance.
   * - `placeholder`: stands for all the instances of an unknown expansion.
   * - `template`: the scope as `validate` sees it, for any instance and any input.
   */
  readonly kind: "instance" | "placeholder" | "template";
  /** Where expressions outside any repeated block are evaluated. */
  readonly site: Site;
  readonly address: { readonly text: string };
  readonly functions: FunctionTable;
  /** Of the run, where this is one of its rounds. */
  readonly memory: Memory | undefined;
  readonly limits: Limits | undefined;
  /** Whether evaluation goes on after an error, with an unknown in place of what failed. */
  readonly recovers: boolean;
  readonly ignoresDeprecations: boolean;
  /** Shared by all the modules of a walk. */
  readonly copies?: CopiedSecrets | undefined;
  readonly observer?: Observer | undefined;
  /** That of a module. A stack has none. */
  readonly dialect?: Dialect;
  uses(source: Source): Uses;
  named(named: Named): Cell<OrFailed<Instances>>;
  builtin(name: ScopeBuiltin): Value;
  /** What a reference gets of a value that it has picked. `next` is its step after that. */
  present(named: Named, value: Value, reading: { site: Site; isOneInstance: boolean; next?: PathStep }): Value;
  /** Why a reference, whose steps lead along `path`, is not wholly known. */
  explain(site: Site, referent: NamedReferent, path: Path, reference: Reference): Explanation;
  /** Hears how each condition fared. */
  recordCondition(subject: CheckedSubject, status: CheckStatus, message?: string): void;
}

/** The place where an expression is evaluated: a scope, and perhaps one instance of a block in it. */
export interface Site {
  readonly scope: Scope;
  readonly reporter: Reporter;
  readonly repetition: Repetition;
  /** The `for_each` that `each.value` comes from. */
  readonly forEach?: Expression | undefined;
  /** What everything here waits for, through the repetition and `depends_on` of the blocks around it. */
  readonly wait?: Wait | undefined;
  /** The declaration being evaluated. It may refer to itself only where `own` is given. */
  readonly owner?: object;
  readonly own?: Instances;
  readonly self?: Value;
  /** The `check` block around it, whose data source is visible nowhere else. */
  readonly check?: string | undefined;
  /** A placeholder for a block that is known to have no instances. Its errors could never happen, and go unheard. */
  readonly isMoot?: boolean | undefined;
  /** In place of the scope's. */
  readonly functions?: FunctionTable;
}

/** An unknown attribute of a resource instance that is not itself deferred, or another unknown at its origin. */
export interface Unknown {
  readonly text: string;
  readonly instance?: InstanceAddress;
}

export interface Explanation {
  readonly unknowns?: readonly Unknown[];
  /** The expressions that the value was made from. */
  readonly leads?: readonly (readonly [Site, Expression | PreparedBody])[];
}

/** The site of a scope's own expressions. `caller` is where the block that calls it is evaluated. */
export function outermostSite(scope: Scope, reporter: Reporter, caller: Site | undefined): Site {
  // Every field is present, so that the many copies made of it have one shape and are quick to make.
  return {
    scope,
    reporter: caller?.isMoot ? caller.reporter : reporter,
    repetition: SINGLE,
    wait: caller?.wait,
    isMoot: caller?.isMoot,
    forEach: undefined,
    owner: undefined,
    own: undefined,
    self: undefined,
    check: undefined,
    functions: undefined,
  };
}

export function mootSite(site: Site): Site {
  return { ...site, isMoot: true, reporter: new Reporter() };
}

/** Hears what is evaluated in the known instances of modules. */
export interface Observer extends ChoiceObserver {
  judged(condition: Range, holds: boolean): void;
}
