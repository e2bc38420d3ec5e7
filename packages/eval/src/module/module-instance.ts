import {
  ANY_KEY,
  childModule,
  type InstanceKey,
  instanceAddress,
  type ModuleAddress,
  ROOT_MODULE,
} from "@planwalk/addrs";
import type { Dialect, ModuleCall, Output, Resource } from "@planwalk/configs/internal";
import type { Memory } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { FunctionTable, Limits } from "@planwalk/hcl/internal";
import {
  boolValue,
  nullValue,
  type Path,
  stringValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { Cell, cellIn } from "../cells/cell.ts";
import { type Evaluated, Instances, single } from "../cells/instances.ts";
import type { Expanded } from "../declarations/expand.ts";
import { evaluateLocal } from "../declarations/locals.ts";
import { evaluateOutput } from "../declarations/outputs.ts";
import { marksOf, unknownInput } from "../declarations/variables.ts";
import type { Waiting } from "../expressions/evaluate.ts";
import type { CheckedSubject, CheckStatus } from "../scope/check-results.ts";
import { CopiedSecrets } from "../scope/copied-secrets.ts";
import type { NamedReferent, ScopeBuiltin, Source, Uses } from "../scope/names.ts";
import { type Explanation, outermostSite, type Scope, type Site } from "../scope/scope.ts";
import { callValue, childOf, finishModule } from "./calls.ts";
import { markDeprecatedAttributes } from "./deprecated-attributes.ts";
import { expandBlock } from "./expand-block.ts";
import { evaluateInput } from "./inputs.ts";
import type { ModuleNamed } from "./named.ts";
import { originsOf } from "./origins.ts";
import type { StaticModule } from "./static-module.ts";
import type { CalledModules, ModuleInstance, Walk } from "./walk.ts";

/** The root of a walk, or a module instance that nothing calls any more. */
export function moduleInstance(
  walk: Walk,
  module: StaticModule,
  kind: Scope["kind"],
  address = ROOT_MODULE,
): ModuleInstance {
  return new ModuleScope(walk, module, kind, address, undefined);
}

class ModuleScope implements ModuleInstance {
  readonly static: StaticModule;
  readonly address: ModuleAddress;
  readonly kind: Scope["kind"];
  readonly caller: Site | undefined;
  readonly site: Site;
  readonly limits: Limits | undefined;
  readonly memory: Memory | undefined;
  readonly recovers: boolean;
  readonly ignoresDeprecations: boolean;
  readonly copies: CopiedSecrets;
  readonly observer: Walk["observer"];
  readonly givenOutputs: ModuleInstance["givenOutputs"];
  readonly #walk: Walk;
  readonly #named = new Map<ModuleNamed, Cell<OrFailed<Instances>>>();
  readonly #outputs = new Map<Output, Cell<OrFailed<Evaluated>>>();
  readonly #calls = new Map<ModuleCall, Cell<OrFailed<CalledModules>>>();
  #descendants: Map<StaticModule, Cell<readonly ModuleInstance[]>> | undefined;
  #finished: Cell<OrFailed<Waiting>> | undefined;

  constructor(walk: Walk, module: StaticModule, kind: Scope["kind"], address: ModuleAddress, caller: Site | undefined) {
    this.#walk = walk;
    this.static = module;
    this.address = address;
    this.kind = kind;
    this.caller = caller;
    this.site = outermostSite(
      this,
      caller && kind === "instance" ? walk.reporter.about(address.text) : walk.reporter,
      caller,
    );
    this.limits = walk.limits;
    this.memory = walk.memory;
    this.copies = caller?.scope.copies ?? new CopiedSecrets();
    this.observer = kind === "instance" ? walk.observer : undefined;
    this.givenOutputs = kind === "template" ? undefined : walk.givenOutputs?.(address);
    this.recovers = walk.phase.recovery !== undefined;
    this.ignoresDeprecations = Boolean(module.node.call?.ignoreNestedDeprecations || caller?.scope.ignoresDeprecations);
  }

  get functions(): FunctionTable {
    return this.#walk.functionsIn(this.static);
  }

  get finished(): Cell<OrFailed<Waiting>> {
    this.#finished ??= new Cell(() => finishModule(this));
    return this.#finished;
  }

  get dialect(): Dialect {
    return this.static.node.module.dialect;
  }

  uses(source: Source): Uses<ModuleNamed> {
    return this.static.uses(source);
  }

  named(named: ModuleNamed): Cell<OrFailed<Instances>> {
    return this.#named.get(named) ?? this.#start(named);
  }

  output(output: Output): Cell<OrFailed<Evaluated>> {
    return cellIn(this.#outputs, output, async () => {
      if (this.givenOutputs) {
        const value = withMarks(this.givenOutputs.get(output.name) ?? nullValue(), marksOf(output));
        return { value, wait: this.site.wait };
      }
      const { phase } = this.#walk;
      const isStored = !this.caller;
      const planned = isStored ? phase.plannedOutput?.(output.name) : undefined;
      const evaluated = await evaluateOutput(this.site, output, {
        failedCondition: phase.failedCondition,
        isStored,
        planned,
      });
      return evaluated || (this.recovers && { value: unknownValue() });
    });
  }

  called(call: ModuleCall): Cell<OrFailed<CalledModules>> {
    return cellIn(this.#calls, call, async () => {
      const expanded = await expandBlock(this.#walk, this.site, call, childModule(this.address, call.name, ANY_KEY));
      if (!expanded) return FAILED;
      if (this.kind === "instance") this.#walk.expander.recordCall(this.address, call.name, expanded.expansion);
      return {
        ...expanded,
        byKey: new Map(expanded.keys.map((key) => [key, this.#child(call, key, expanded.siteOf(key))])),
      };
    });
  }

  async expandResource(resource: Resource): Promise<OrFailed<Expanded>> {
    const site = { ...this.site, owner: resource, check: resource.check };
    const expanded = await expandBlock(
      this.#walk,
      site,
      resource,
      instanceAddress(this.address, resource.name, ANY_KEY),
    );
    if (expanded && this.kind === "instance")
      this.#walk.expander.recordResource(this.address, resource.name, expanded.expansion);
    return expanded;
  }

  descendants(module: StaticModule): Promise<readonly ModuleInstance[]> {
    this.#descendants ??= new Map();
    return cellIn(this.#descendants, module, async () => {
      const {
        parent,
        node: { call },
      } = module;
      if (module === this.static || !parent || !call) return [this];
      const called = await Promise.all((await this.descendants(parent)).map((caller) => caller.called(call).promise));
      return called.flatMap((modules) =>
        modules ? [...modules.byKey.values()].filter((one) => !one.givenOutputs) : [],
      );
    }).promise;
  }

  builtin(name: ScopeBuiltin): Value {
    const { cwd, workspace, applying } = this.#walk.surroundings;
    switch (name) {
      case "path.module":
        return stringValue(this.static.node.dir);
      case "path.root":
        return stringValue(this.static.root.node.dir);
      case "path.cwd":
        return stringValue(cwd);
      case "terraform.workspace":
        return stringValue(workspace);
      case "terraform.applying":
        return withMarks(boolValue(applying), ["ephemeral"]);
    }
  }

  present(named: ModuleNamed, value: Value, { site, isOneInstance, next }: Parameters<Scope["present"]>[2]): Value {
    if (named.kind === "variable" && this.kind === "template" && named.declaration !== site.owner)
      return unknownInput(named.declaration);
    if (named.kind !== "resource") return value;
    this.copies.note(value);
    const schema = this.static.schemaOf(named.declaration);
    return schema ? markDeprecatedAttributes(schema.block, named.declaration.name, value, isOneInstance, next) : value;
  }

  explain(site: Site, referent: NamedReferent<ModuleNamed>, path: Path): Explanation {
    const isCircular = referent.named.kind !== "resource" && this.#walk.phase.recovery?.circular.has(referent.named);
    return isCircular ? {} : originsOf(this, site, referent, path);
  }

  recordCondition({ name, address, total }: CheckedSubject, status: CheckStatus, message?: string): void {
    const within = (module: string) => (module === "" ? name : `${module}.${name}`);
    this.#walk.checks.record(
      within(this.address.path.text),
      address ?? within(this.address.text),
      total,
      status,
      message,
    );
  }

  #child(call: ModuleCall, key: InstanceKey, caller: Site): ModuleInstance {
    const kind = this.kind === "template" ? "template" : key === ANY_KEY ? "placeholder" : "instance";
    const address = childModule(this.address, call.name, kind === "template" ? undefined : key);
    const child = new ModuleScope(this.#walk, childOf(this, call), kind, address, caller);
    if (child.givenOutputs && kind === "instance") child.#recordAsEmpty();
    return child;
  }

  /** So that objects which the state holds for it are no longer declared. */
  #recordAsEmpty(): void {
    const { expander } = this.#walk;
    const { resources, calls } = this.static.node.module;
    const none = { kind: "count", count: 0 } as const;
    for (const { name } of resources.values()) expander.recordResource(this.address, name, none);
    for (const name of calls.keys()) expander.recordCall(this.address, name, none);
  }

  #start(named: ModuleNamed): Cell<OrFailed<Instances>> {
    return cellIn(this.#named, named, () => (this.recovers ? this.#recover(named) : this.#compute(named)));
  }

  async #recover(named: ModuleNamed): Promise<Instances> {
    const computed = !this.#walk.phase.recovery?.circular.has(named) && (await this.#compute(named));
    return (
      computed || Instances.of({ value: named.kind === "variable" ? unknownInput(named.declaration) : unknownValue() })
    );
  }

  #compute(named: ModuleNamed): Promise<OrFailed<Instances>> {
    switch (named.kind) {
      case "variable":
        return evaluateInput(this, named.declaration, this.#walk).then(single);
      case "local":
        return evaluateLocal(this.site, named.declaration).then(single);
      case "resource":
        return this.#walk.phase.resource(this, named.declaration);
      case "call":
        return callValue(this, named.declaration);
      case "call-output":
        return callValue(this, named.declaration, named.output);
    }
  }
}
