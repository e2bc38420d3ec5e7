import {
  childStack,
  componentAddress,
  type InstanceKey,
  ROOT_STACK,
  type StackAddress,
} from "@planwalk/addrs/internal";
import type { Output } from "@planwalk/configs/internal";
import type { Memory } from "@planwalk/deferring/internal";
import { error, type OrFailed, textOf } from "@planwalk/diagnostics/internal";
import type { EngineHost } from "@planwalk/engine";
import {
  Cell,
  cellIn,
  type Evaluated,
  type Explanation,
  evaluateLocal,
  evaluateOutput,
  evaluateVariable,
  Functions,
  type Instances,
  memoised,
  type NamedReferent,
  outermostSite,
  type Scope,
  type Site,
  type Source,
  single,
  type Uses,
} from "@planwalk/eval/internal";
import { createFunctions } from "@planwalk/functions";
import type { FunctionTable, Limits, Reference } from "@planwalk/hcl/internal";
import { boolValue, containsInfinity, type Path, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import type { Component, EmbeddedCall, StackCall, StackNode } from "../config/model.ts";
import type { StackOperation } from "../operation.ts";
import { evaluateProvider } from "../providers/configure.ts";
import { holdsProvider } from "../providers/reference.ts";
import type { StackState } from "../state/stack-state.ts";
import { componentInstance, componentValue } from "./components.ts";
import { embeddedValue, embeddedWhole } from "./embedded.ts";
import { evaluateInputs, type Inputs } from "./inputs.ts";
import { membersOf } from "./members.ts";
import { namesOf, type StackNamed, type StackNames } from "./names.ts";
import { visitRemoved } from "./removed.ts";
import { StoredAddresses } from "./stored-addresses.ts";
import type { ComponentInstance, Members, Phase, Position, StackInstance, Standing, Walk } from "./walk.ts";

interface Start extends Pick<Standing, "fate"> {
  readonly state?: StackState;
  readonly timestamp?: Date;
  /** Otherwise `timestamp()` and its kind are unknown. */
  readonly runsImpure?: boolean;
}

/** Begins a walk, and gives its root stack. */
export function startWalk(
  {
    config,
    host,
    reporter,
    pool,
    schemas,
  }: Pick<StackOperation, "config" | "reporter" | "pool" | "schemas"> & {
    readonly host: Pick<EngineHost, "functionHost" | "limits">;
  },
  phase: Phase,
  { fate, state, timestamp, runsImpure }: Start,
): StackInstance {
  const { functionHost, limits } = host;
  const functionsThat = (impure: "run" | "unknown") => {
    const builtins = createFunctions({ host: functionHost, impure, planTimestamp: timestamp, limits });
    const functions = new Functions(builtins, pool.callFunction);
    return memoised(({ requiredProviders }: StackNode) => functions.in({ requiredProviders, schemas }));
  };
  const { memory } = phase;
  const walk: Walk = {
    phase,
    reporter,
    pool,
    schemas,
    limits,
    stored: new StoredAddresses(Array.from(state?.components.values() ?? [], ({ address }) => address)),
    providers: new Map(),
    namesIn: memoised(namesOf),
    functionsIn: functionsThat(runsImpure ? "run" : "unknown"),
    providerFunctionsIn: functionsThat(phase.purpose === "validate" ? "unknown" : "run"),
    // A reference to a provider means nothing outside its walk.
    memory: memory && {
      ...memory,
      keep: (key, value, isEphemeral) => holdsProvider(value.type) || memory.keep(key, value, isEphemeral),
    },
  };
  return new StackScope(walk, config.root, ROOT_STACK, { fate, isTentative: false }, undefined);
}

/** A scope whose names are variables, locals, providers, components and stacks. `eval` does the evaluating. */
class StackScope implements StackInstance {
  readonly kind: Scope["kind"];
  readonly site: Site;
  readonly position: Position;
  readonly names: StackNames;
  readonly functions: FunctionTable;
  readonly limits: Limits | undefined;
  readonly memory: Memory | undefined;
  readonly recovers = false;
  readonly ignoresDeprecations = false;
  readonly dependencies = new Map<StackNamed, Cell<ReadonlySet<string>>>();
  readonly #named = new Map<StackNamed, Cell<OrFailed<Instances>>>();
  readonly #outputs = new Map<Output, Cell<OrFailed<Evaluated>>>();
  readonly #components = new Map<Component, Cell<OrFailed<Members<ComponentInstance>>>>();
  readonly #children = new Map<StackCall, Cell<OrFailed<Members<StackInstance>>>>();
  #inputs: Cell<OrFailed<Inputs>> | undefined;

  constructor(
    readonly walk: Walk,
    readonly node: StackNode,
    readonly address: StackAddress,
    { fate, removedBy, isTentative }: Standing,
    readonly caller: StackInstance["caller"],
  ) {
    this.kind = walk.phase.purpose === "validate" ? "template" : "instance";
    this.site = outermostSite(this, walk.reporter, caller?.position.site);
    this.position = { stack: this, site: this.site, after: [], fate, removedBy, isTentative };
    this.names = walk.namesIn(node);
    this.functions = walk.functionsIn(node);
    this.limits = walk.limits;
    this.memory = walk.memory;
  }

  uses(source: Source): Uses<StackNamed> {
    return this.names.uses(source);
  }

  named(named: StackNamed): Cell<OrFailed<Instances>> {
    return cellIn(this.#named, named, () => this.#compute(named));
  }

  output(output: Output): Cell<OrFailed<Evaluated>> {
    return cellIn(this.#outputs, output, async () => {
      const evaluated = await evaluateOutput(this.site, output, { failedCondition: "error", isStored: false });
      if (!evaluated || this.caller || !(holdsProvider(evaluated.value.type) || containsInfinity(evaluated.value)))
        return evaluated;
      const detail = `Output "${output.name}" holds a provider configuration or an infinite number, neither of which can be stored.`;
      return this.site.reporter.fail(error("Invalid output value", detail, output.expression.range));
    });
  }

  components(block: Component): Cell<OrFailed<Members<ComponentInstance>>> {
    const at = (key?: InstanceKey) => componentAddress(this.address, block.name, key);
    return cellIn(this.#components, block, () =>
      membersOf(this.position, block, at().blockText, (position, key) => componentInstance(position, block, at(key))),
    );
  }

  children(block: StackCall): Cell<OrFailed<Members<StackInstance>>> {
    const at = (key?: InstanceKey) => childStack(this.address, block.name, key);
    return cellIn(this.#children, block, () =>
      membersOf(this.position, block, at().text, (position, key) => this.child(position, block, at(key))),
    );
  }

  child(position: Position, call: EmbeddedCall, address: StackAddress): StackInstance {
    return new StackScope(this.walk, call.stack, address, position, { position, call });
  }

  async visit(): Promise<void> {
    const { phase } = this.walk;
    const isKept = this.position.fate === "keep";
    const evaluatesAll = isKept || phase.purpose === "validate";
    const each = async <Member>(cell: Cell<OrFailed<Members<Member>>>, visit: (member: Member) => unknown) => {
      const members = await cell.promise;
      if (members) await Promise.all(Array.from(members.byKey.values(), visit));
    };
    await Promise.all([
      evaluatesAll && this.#givenInputs(),
      ...Array.from(this.names.byName.values(), (named) => {
        const { declared } = named;
        if (declared.kind === "stack") return each(this.children(declared), (child) => child.visit());
        if (declared.kind === "component" && !isKept)
          return each(this.components(declared), (one) => phase.remove(one));
        return evaluatesAll && this.named(named).promise;
      }),
      ...Array.from(this.node.outputs.values(), (output) => evaluatesAll && this.output(output).promise),
      ...this.node.removed.map((removed, index) => visitRemoved(this.position, removed, index + 1)),
    ]);
  }

  builtin(): Value {
    return withMarks(boolValue(this.walk.phase.purpose === "apply"), ["ephemeral"]);
  }

  present(_named: StackNamed, value: Value): Value {
    return value;
  }

  explain(_site: Site, _referent: NamedReferent, _path: Path, reference: Reference): Explanation {
    return { unknowns: [{ text: textOf(reference.range) }] };
  }

  /** A stack's state keeps no results of conditions. */
  recordCondition(): void {}

  #givenInputs(): Promise<OrFailed<Inputs>> {
    const { caller, node, walk } = this;
    this.#inputs ??= new Cell(async () => {
      if (caller) return evaluateInputs(caller.position.site, caller.call, node.variables, this);
      const unknowns = Array.from(node.variables.keys(), (name) => [name, { value: unknownValue() }] as const);
      return { values: walk.phase.variables ?? new Map(unknowns) };
    });
    return this.#inputs.promise;
  }

  async #compute({ declared, isWhole }: StackNamed): Promise<OrFailed<Instances>> {
    switch (declared.kind) {
      case "variable": {
        const { variable } = declared;
        const inputs = await this.#givenInputs();
        return single(
          inputs && (await evaluateVariable(this.site, variable, inputs.values.get(variable.name), inputs.wait)),
        );
      }
      case "local":
        return single(await evaluateLocal(this.site, declared));
      case "provider":
        return single(await evaluateProvider(this.position, declared));
      case "component": {
        const members = await this.components(declared).promise;
        return members && componentValue(this.walk.phase, members);
      }
      case "stack": {
        const members = await this.children(declared).promise;
        return members && (isWhole ? embeddedWhole(members) : embeddedValue(members));
      }
    }
  }
}
