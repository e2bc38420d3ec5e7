import { ROOT_STACK, type StackAddress } from "@planwalk/addrs";
import { unknownValue } from "@planwalk/values";
import type { EmbeddedCall, Named, StackNode } from "../config/model.ts";
import { evaluateProvider } from "../providers/configure.ts";
import { componentCell } from "./components.ts";
import { embeddedCell } from "./embedded.ts";
import { type Evaluated, lazy, NO_UPSTREAM, type Upstream } from "./evaluated.ts";
import { evaluateAt, type Site } from "./expressions.ts";
import { evaluateInputs, type Inputs } from "./inputs.ts";
import { visitRemoved } from "./removed.ts";
import { evaluateOutput, evaluateVariable } from "./values.ts";
import type { Standing, Walk } from "./walk.ts";

/** One declaration in one stack instance. Its results are computed once, and are absent after an error. */
export interface Cell {
  value(): Promise<Evaluated | undefined>;
  /** What the walk does with it even if nothing refers to it. */
  visit?(): Promise<unknown>;
  /** Waits for all the components that it stands for. */
  whole?(): Promise<Upstream | undefined>;
}

/** The root stack, one instance of an embedded stack, or the placeholder for unknown ones. */
export class StackInstance {
  readonly walk: Walk;
  readonly node: StackNode;
  readonly address: StackAddress;
  readonly inputs: () => Promise<Inputs | undefined>;
  readonly named = new Map<string, Cell>();
  readonly outputs = new Map<string, Cell["value"]>();
  readonly #site: Site;

  static root(walk: Walk, fate: Standing["fate"]): StackInstance {
    const { root } = walk.run.options.config;
    const unknowns = () => new Map(Array.from(root.variables.keys(), (name) => [name, { value: unknownValue() }]));
    const inputs = { values: walk.phase.variables ?? unknowns(), upstream: NO_UPSTREAM };
    const place = { fate, isTentative: false, upstream: NO_UPSTREAM };
    return new StackInstance(walk, root, ROOT_STACK, place, async () => inputs);
  }

  private constructor(
    walk: Walk,
    node: StackNode,
    address: StackAddress,
    { fate, removedBy, isTentative, upstream }: Omit<Site, "stack">,
    inputs: () => Promise<Inputs | undefined>,
  ) {
    const site = { stack: this, fate, removedBy, isTentative, upstream };
    this.walk = walk;
    this.node = node;
    this.address = address;
    this.inputs = lazy(inputs);
    this.#site = site;
    for (const [name, named] of node.named) this.named.set(name, cellOf(site, named));
    for (const [name, output] of node.outputs)
      this.outputs.set(
        name,
        lazy(() => evaluateOutput(site, output)),
      );
  }

  child(caller: Site, call: EmbeddedCall, address: StackAddress): StackInstance {
    const inputs = () => evaluateInputs(caller, call, call.stack.variables);
    return new StackInstance(this.walk, call.stack, address, caller, inputs);
  }

  /** Reaches every component below. Of a stack that is leaving, only what its components need is evaluated. */
  async visit(): Promise<void> {
    const evaluatesAll = this.#site.fate === "keep" || this.walk.phase.purpose === "validate";
    await Promise.all([
      evaluatesAll && this.inputs(),
      ...Array.from(this.named.values(), (cell) => cell.visit?.() ?? (evaluatesAll && cell.value())),
      ...Array.from(this.outputs.values(), (output) => evaluatesAll && output()),
      ...this.node.removed.map((removed, index) => visitRemoved(this.#site, removed, index + 1)),
    ]);
  }
}

function cellOf(site: Site, named: Named): Cell {
  switch (named.kind) {
    case "variable":
      return { value: lazy(() => evaluateVariable(site, named.variable)) };
    case "local":
      return { value: lazy(() => evaluateAt(site, named.expression)) };
    case "provider":
      return { value: lazy(() => evaluateProvider(site, named)) };
    case "component":
      return componentCell(site, named);
    case "stack":
      return embeddedCell(site, named);
  }
}
