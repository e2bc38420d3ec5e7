import { type Diagnostic, error } from "@planwalk/diagnostics";
import { type Expression, type Reference, referencesIn } from "@planwalk/hcl";
import { prepareBody } from "@planwalk/schema";
import type { Declaration } from "./model.ts";

/** The start of a reference that names one thing, such as `var.a`, and the number of its steps that this takes. */
export function nameIn({ root, steps }: Reference): { readonly name: string; readonly length: number } {
  const parts = [root];
  for (const step of steps.slice(0, root === "provider" ? 2 : 1)) {
    if (step.kind !== "attribute") break;
    parts.push(step.name);
  }
  return { name: parts.join("."), length: parts.length - 1 };
}

function referencesOf(name: string, named: Declaration): Reference[] {
  const inAll = (expressions: readonly (Expression | undefined)[]) =>
    expressions.flatMap((expression) => (expression ? referencesIn(expression) : []));
  switch (named.kind) {
    case "variable": {
      const rules = named.variable.validations.flatMap(({ condition, errorMessage }) => [condition, errorMessage]);
      return inAll(rules).filter((reference) => nameIn(reference).name !== name);
    }
    case "local":
      return inAll([named.expression]);
    case "provider":
      return [...inAll([named.forEach]), ...prepareBody(named.body, undefined).references];
    case "component":
      return inAll([named.forEach, named.inputs, ...named.providers.values(), ...named.dependsOn]);
    case "stack":
      return inAll([named.forEach, named.inputs, ...named.dependsOn]);
  }
}

/** An embedded stack sees its parent only through its block, so every cycle lies within one folder. */
export function findCycles(declared: ReadonlyMap<string, Declaration>): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const seen = new Set<string>();
  const chain: { readonly name: string; readonly pending: Reference[] }[] = [];
  const onChain = new Map<string, number>();
  const enter = (name: string) => {
    const named = declared.get(name);
    if (!named || seen.has(name)) return;
    seen.add(name);
    onChain.set(name, chain.push({ name, pending: referencesOf(name, named) }) - 1);
  };
  for (const start of declared.keys()) {
    enter(start);
    for (let last = chain.at(-1); last; last = chain.at(-1)) {
      const reference = last.pending.pop();
      if (!reference) {
        onChain.delete(last.name);
        chain.pop();
        continue;
      }
      const { name } = nameIn(reference);
      const index = onChain.get(name);
      if (index === undefined) enter(name);
      else diagnostics.push(cycle([...chain.slice(index).map((link) => link.name), name], reference));
    }
  }
  return diagnostics;
}

function cycle(names: readonly string[], { range }: Reference): Diagnostic {
  return error("Cycle", `Each of these needs the next, so none can come first: ${names.join(" → ")}.`, range);
}
