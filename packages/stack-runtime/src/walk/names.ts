import { didYouMean, error, failed, ok } from "@planwalk/diagnostics/internal";
import { resolvingWith, type Source, type Uses } from "@planwalk/eval/internal";
import type { Declaration, StackNode } from "../config/model.ts";
import { nameIn } from "../config/references.ts";

/** Something in a stack that an expression can wait for and read. */
export interface StackNamed {
  readonly declaration: object;
  readonly declared: Declaration;
  /** An embedded stack as `depends_on` names it: every component in it, not only those behind its outputs. */
  readonly isWhole?: boolean;
}

export interface StackNames {
  readonly byName: ReadonlyMap<string, StackNamed>;
  /** The components and, as a whole, the embedded stacks. */
  readonly wholes: ReadonlyMap<string, StackNamed>;
  uses(source: Source): Uses<StackNamed>;
}

const BUILTINS = ["each.key", "each.value", "terraform.applying"] as const;

/** The kinds of names that a stack has, in place of a module's. */
export function namesOf(node: StackNode): StackNames {
  const byName = new Map<string, StackNamed>();
  const wholes = new Map<string, StackNamed>();
  for (const [name, declared] of node.named) {
    const named = { declaration: declared.kind === "variable" ? declared.variable : declared, declared };
    byName.set(name, named);
    if (declared.kind === "component") wholes.set(name, named);
    if (declared.kind === "stack") wholes.set(name, { ...named, isWhole: true });
  }
  const uses = resolvingWith<StackNamed>((reference, source) => {
    const { name, length } = nameIn(reference);
    const builtin = BUILTINS.find((one) => one === name);
    if (builtin) return ok({ kind: "builtin", name: builtin });
    const named = (Array.isArray(source) && wholes.get(name)) || byName.get(name);
    if (named) return ok({ kind: "named", named, length });
    const hint =
      didYouMean(name, [...byName.keys(), ...BUILTINS]) ||
      " A stack refers to var.NAME, local.NAME, component.NAME, stack.NAME and provider.TYPE.NAME.";
    return failed([error("Not declared", `This stack has no ${name}.${hint}`, reference.range)]);
  });
  return { byName, wholes, uses };
}
