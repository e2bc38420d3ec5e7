import { componentAddress } from "@planwalk/addrs/internal";
import { cellIn, type Source } from "@planwalk/eval/internal";
import { type PreparedBody, prepareBody } from "@planwalk/schema";
import type { Call, ProviderBlock } from "../config/model.ts";
import type { StackNamed } from "./names.ts";
import type { Position, StackInstance } from "./walk.ts";

const bodies = new WeakMap<ProviderBlock, PreparedBody>();

/** The component blocks that some sources at a position come from, directly or through other values. */
export async function dependenciesAt(
  { stack, after }: Position,
  sources: readonly (Source | undefined)[] = [],
): Promise<ReadonlySet<string>> {
  const needs = [...after, ...sources].flatMap((source) => (source ? stack.names.uses(source).needs : []));
  return union([stack.caller && dependenciesAt(stack.caller.position), ...needs.map((named) => behind(stack, named))]);
}

/** Only those that a `depends_on` names, here or on an enclosing stack. */
export function dependedOnAt({ stack, after }: Position): Promise<ReadonlySet<string>> {
  const needs = after.filter((source) => Array.isArray(source)).flatMap((source) => stack.names.uses(source).needs);
  return union([stack.caller && dependedOnAt(stack.caller.position), ...needs.map((named) => behind(stack, named))]);
}

export function repetitionSources({ forEach, dependsOn }: Call): Source[] {
  return forEach ? [forEach, dependsOn] : [dependsOn];
}

function behind(stack: StackInstance, named: StackNamed): Promise<ReadonlySet<string>> {
  return cellIn(stack.dependencies, named, () => find(stack, named)).promise;
}

async function find(stack: StackInstance, { declared, isWhole }: StackNamed): Promise<ReadonlySet<string>> {
  const { position, caller } = stack;
  switch (declared.kind) {
    case "variable":
      return caller ? dependenciesAt(caller.position, [caller.call.inputs]) : new Set();
    case "local":
      return dependenciesAt(position, [declared.expression]);
    case "provider":
      if (!bodies.has(declared)) bodies.set(declared, prepareBody(declared.body, undefined));
      return dependenciesAt(position, [declared.forEach, bodies.get(declared)]);
    case "component": {
      const members = await stack.components(declared).promise;
      const own = new Set([componentAddress(stack.address, declared.name).blockText]);
      // With no instance to pass the order on, whatever decided that there is none must come first itself.
      return members && members.byKey.size === 0
        ? union([own, dependenciesAt(position, repetitionSources(declared))])
        : own;
    }
    case "stack": {
      const members = await stack.children(declared).promise;
      const inside = Array.from(members ? members.byKey.values() : [], (child) =>
        isWhole
          ? union(Array.from(child.names.wholes.values(), (named) => behind(child, named)))
          : dependenciesAt(
              child.position,
              Array.from(child.node.outputs.values(), ({ expression }) => expression),
            ),
      );
      return union([dependenciesAt(position, repetitionSources(declared)), ...inside]);
    }
  }
}

async function union(
  sets: readonly (ReadonlySet<string> | Promise<ReadonlySet<string>> | undefined)[],
): Promise<ReadonlySet<string>> {
  return new Set((await Promise.all(sets)).flatMap((set) => [...(set ?? [])]));
}
