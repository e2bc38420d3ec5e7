import { type ModuleAddress, ROOT_MODULE } from "@planwalk/addrs";
import type { ModuleCall, Output } from "@planwalk/configs";
import type { Wait } from "@planwalk/deferring";
import { SINGLE } from "@planwalk/instances";
import { unknownValue } from "@planwalk/values";
import { Cell } from "./cell.ts";
import type { Site } from "./expressions/site.ts";
import { type Evaluated, Instances } from "./instances.ts";
import type { Named } from "./static/named.ts";
import type { StaticModule } from "./static/static-module.ts";
import { type CalledModules, callValue, expandCall, settleModule } from "./values/calls.ts";
import { evaluateLocal } from "./values/locals.ts";
import { evaluateOutput } from "./values/outputs.ts";
import { evaluateVariable, unknownInput } from "./values/variables.ts";
import type { Walk } from "./walk.ts";

/**
 * - `instance`: one known instance of a module.
 * - `placeholder`: stands for all the instances of an unknown expansion (P).
 * - `template`: the module as `validate` sees it, for any instance and any input.
 */
type ModuleKind = "instance" | "placeholder" | "template";

/** Holds the cells of everything that a module declares. A cell with no result has failed, and has said why. */
export class ModuleInstance {
  readonly walk: Walk;
  readonly static: StaticModule;
  readonly address: ModuleAddress;
  readonly kind: ModuleKind;
  /** Where the arguments of the call are evaluated. */
  readonly caller: Site | undefined;
  /** Where expressions outside any repeated block are evaluated. */
  readonly site: Site;
  readonly #named = new Map<Named, Cell<Instances | undefined>>();
  readonly #outputs = new Map<Output, Cell<Evaluated | undefined>>();
  readonly #calls = new Map<ModuleCall, Cell<CalledModules | undefined>>();
  #settled: Cell<{ readonly wait: Wait | undefined } | undefined> | undefined;

  constructor(walk: Walk, module: StaticModule, kind: ModuleKind, address = ROOT_MODULE, caller?: Site) {
    this.walk = walk;
    this.static = module;
    this.address = address;
    this.kind = kind;
    this.caller = caller;
    // Every field is present, so that the many copies made of it have one shape and are quick to make.
    this.site = {
      module: this,
      repetition: SINGLE,
      wait: caller?.wait,
      isMoot: caller?.isMoot,
      forEach: undefined,
      owner: undefined,
      own: undefined,
      self: undefined,
      check: undefined,
      address: undefined,
      functions: undefined,
    };
  }

  named(named: Named): Cell<Instances | undefined> {
    return this.#named.get(named) ?? this.#start(named);
  }

  output(output: Output): Cell<Evaluated | undefined> {
    return cellIn(this.#outputs, output, async () => {
      const evaluated = await evaluateOutput(this, output);
      return evaluated ?? (this.walk.phase.recovery && { value: unknownValue() });
    });
  }

  called(call: ModuleCall): Cell<CalledModules | undefined> {
    return cellIn(this.#calls, call, () => expandCall(this, call));
  }

  /** Finishes when everything in and below this instance has, with all that any of it waits for. */
  get settled(): Cell<{ readonly wait: Wait | undefined } | undefined> {
    this.#settled ??= new Cell(() => settleModule(this));
    return this.#settled;
  }

  /** The instances and placeholders of a module at or below this one, as far as their calls have expanded. */
  async descendants(module: StaticModule): Promise<readonly ModuleInstance[]> {
    const { parent, node } = module;
    if (module === this.static || !parent || !node.call) return [this];
    const call = node.call;
    const called = await Promise.all((await this.descendants(parent)).map((caller) => caller.called(call).promise));
    return called.flatMap((modules) => (modules ? [...modules.byKey.values()] : []));
  }

  #start(named: Named): Cell<Instances | undefined> {
    return cellIn(this.#named, named, () => (this.walk.phase.recovery ? this.#recover(named) : this.#compute(named)));
  }

  async #recover(named: Named): Promise<Instances> {
    const computed = this.walk.phase.recovery?.circular.has(named) ? undefined : await this.#compute(named);
    if (computed) return computed;
    return Instances.of({ value: named.kind === "variable" ? unknownInput(named.declaration) : unknownValue() });
  }

  #compute(named: Named): Promise<Instances | undefined> {
    switch (named.kind) {
      case "variable":
        return evaluateVariable(this, named.declaration).then(single);
      case "local":
        return evaluateLocal(this, named.declaration).then(single);
      case "resource":
        return this.walk.phase.resource(this, named.declaration);
      case "call":
        return callValue(this, named.declaration);
      case "call-output":
        return callValue(this, named.declaration, named.output);
    }
  }
}

function single(evaluated: Evaluated | undefined): Instances | undefined {
  return evaluated && Instances.of(evaluated);
}

function cellIn<Key, T>(cells: Map<Key, Cell<T>>, key: Key, compute: () => Promise<T>): Cell<T> {
  let cell = cells.get(key);
  if (!cell) {
    cell = new Cell(compute);
    cells.set(key, cell);
  }
  return cell;
}
