import type { Config } from "@planwalk/configs/internal";
import { recalling } from "@planwalk/deferring/internal";
import { type OrFailed, Reporter } from "@planwalk/diagnostics/internal";
import { type EngineHost, ProviderPool } from "@planwalk/engine/internal";
import { below, type Origin, passedOn, picks, Tracer, type Want, within } from "@planwalk/eval/internal";
import { unknownValue, type Value } from "@planwalk/values";
import type { StackConfig } from "./config/model.ts";
import { plannedOutputs } from "./outputs.ts";
import type { StackPlan } from "./plan/stack-plan.ts";
import { newComponent } from "./state/stack-state.ts";
import type { StackNamed } from "./walk/names.ts";
import { startWalk } from "./walk/stack-scope.ts";
import type { ComponentInstance, Members, Phase, StackInstance } from "./walk/walk.ts";

/** A component instance of a plan, as the configuration gives it. */
export interface TracedComponent {
  readonly config: Config;
  /** Where a part of one of its inputs comes from. */
  input(name: string, want: Want): Promise<readonly Origin[]>;
}

/** Evaluates a stack again with the outputs that a plan has for its components. It starts no provider. */
export async function traceStack(
  config: StackConfig,
  plan: StackPlan,
  host: Pick<EngineHost, "functionHost" | "limits">,
): Promise<Map<string, TracedComponent>> {
  const planned = new Map(plan.components.map((one) => [one.address.text, one.plan]));
  const tracer: Tracer = new Tracer((site, named, want) =>
    follow(tracer, site.scope as StackInstance, named as StackNamed, want),
  );
  const found = new Map<string, TracedComponent>();
  function note({ address, module, written: { site, inputs } }: ComponentInstance): Value {
    async function input(name: string, want: Want) {
      if (inputs) await tracer.prepare(site, inputs);
      return inputs ? tracer.trace(site, inputs, within([name], want)) : [];
    }
    found.set(address.text, { config: module.config, input });
    const own = planned.get(address.text);
    return own ? plannedOutputs(module, own) : unknownValue();
  }
  const phase: Phase = {
    purpose: "plan",
    variables: new Map(
      Array.from(config.root.variables.keys(), (name) => [
        name,
        { value: plan.root.variables.get(name) ?? unknownValue() },
      ]),
    ),
    keep: async (instance) => ({ value: note(instance), isComplete: true }),
    remove: (instance) => void note(instance),
    lastValue: note,
    memory: plan.root.run && recalling(plan.root.run),
  };
  const components = new Map(plan.components.map(({ address }) => [address.text, newComponent(address, "")]));
  const operation = {
    config,
    host,
    reporter: new Reporter(),
    pool: new ProviderPool(() => undefined),
    schemas: () => undefined,
  };
  await startWalk(operation, phase, {
    fate: "keep",
    state: { components, outputs: new Map() },
    timestamp: plan.root.timestamp,
  }).visit();
  return found;
}

function follow(tracer: Tracer, stack: StackInstance, { declared }: StackNamed, want: Want): readonly Origin[] {
  const nameOf = (name: string) => [stack.address.text, name].filter(Boolean).join(".");
  switch (declared.kind) {
    case "variable": {
      const { name, range } = declared.variable;
      const { position, call } = stack.caller ?? {};
      if (!position) return [{ kind: "variable", name, want, range }];
      const inputs = call?.inputs;
      return [
        passedOn("value", nameOf(`var.${name}`), range, () =>
          inputs ? tracer.trace(position.site, inputs, within([name], want)) : [],
        ),
      ];
    }
    case "local":
      return [
        passedOn("value", nameOf(`local.${declared.name}`), declared.expression.range, () =>
          tracer.trace(stack.site, declared.expression, want),
        ),
      ];
    case "provider":
      return [];
    case "component":
      return picked(stack.components(declared).result, want, ({ address, module }, part) =>
        [...module.config.root.module.outputs.values()]
          .filter(({ name }) => picks(part.path[0], name))
          .map(({ name, range }) => ({ kind: "output", component: address.text, name, want: below(part), range })),
      );
    case "stack":
      return picked(stack.children(declared).result, want, (child, part) =>
        [...child.node.outputs.values()]
          .filter(({ name }) => picks(part.path[0], name))
          .map(({ name, range, expression }) =>
            passedOn("value", `${child.address.text}.${name}`, range, () =>
              tracer.trace(child.site, expression, below(part)),
            ),
          ),
      );
  }
}

function picked<Member>(
  members: OrFailed<Members<Member>>,
  want: Want,
  originsOf: (member: Member, part: Want) => Origin[],
): Origin[] {
  return [...(members ? members.byKey : [])].flatMap(([key, member]) =>
    key === undefined ? originsOf(member, want) : picks(want.path[0], key) ? originsOf(member, below(want)) : [],
  );
}
