import { type Diagnostic, didYouMean, error, type Range } from "@planwalk/diagnostics/internal";
import { evaluate, type FunctionTable, type Reference, type Scope } from "@planwalk/hcl";
import { stringValue, unknownValue, type Value } from "@planwalk/values";
import type { Local, Module } from "../model/module.ts";
import { errorWithoutRange } from "../unranged.ts";
import { isAboutAnInput } from "./static-references.ts";

export interface ConstantSurroundings {
  readonly module: Pick<Module, "variables" | "locals" | "dialect">;
  readonly dir: string;
  readonly functions: FunctionTable | undefined;
  /** The value of `terraform.workspace`, where the dialect knows it this early. */
  readonly workspace?: string | undefined;
  readonly cwd?: string | undefined;
}

function undeclared(kind: string, name: string, known: Iterable<string>, range: Range): Diagnostic {
  return {
    ...error(`Undeclared ${kind}`, `This module has no ${kind} "${name}".${didYouMean(name, known)}`, range),
    code: "undeclared-name",
  };
}

/** What is known while modules are still being found: constants, paths and the locals made of them. */
export function constantScope(
  { module, dir, functions, workspace, cwd }: ConstantSurroundings,
  valueOfVariable: (name: string, into: Diagnostic[]) => Value | undefined,
): Scope {
  const finished = new Map<Local, ReturnType<typeof evaluate>>();
  const underWay = new Set<Local>();
  const circular = new Set<Local>();
  const { hasEarlyVariables } = module.dialect;

  function evaluateLocal(local: Local): ReturnType<typeof evaluate> {
    const { value, diagnostics } = evaluate(local.expression, scope);
    if (!hasEarlyVariables || circular.has(local) || !diagnostics.some(isAboutAnInput)) return { value, diagnostics };
    const detail = `local.${local.name} is needed before anything is planned, and what it uses has no value by then.`;
    return { value, diagnostics: [...diagnostics, error("Value is not constant", detail, local.range)] };
  }

  function valueOfLocal(local: Local, diagnostics: Diagnostic[]): Value | undefined {
    if (underWay.has(local)) {
      const started = [...underWay];
      const chain = [...started.slice(started.indexOf(local)), local];
      for (const member of chain) circular.add(member);
      const detail = `${chain.map(({ name }) => `local.${name}`).join(" refers to ")}.`;
      diagnostics.push(
        hasEarlyVariables ? error("Cycle", detail, local.range) : errorWithoutRange("Cycle", detail, local.range),
      );
      return undefined;
    }
    underWay.add(local);
    const evaluation = finished.get(local) ?? evaluateLocal(local);
    underWay.delete(local);
    finished.set(local, evaluation);
    diagnostics.push(...evaluation.diagnostics.filter((diagnostic) => !diagnostics.includes(diagnostic)));
    return evaluation.value;
  }

  function lookUp({ root, range }: Reference, name: string, diagnostics: Diagnostic[]): Value | undefined {
    if (root === "path" && name === "module") return stringValue(dir);
    if (root === "path" && name === "root") return stringValue(".");
    if (root === "path" && name === "cwd" && cwd !== undefined) return stringValue(cwd);
    if ((module.dialect.synonyms.get(root) ?? root) === "terraform" && name === "workspace" && workspace !== undefined)
      return stringValue(workspace);
    if (root === "var") {
      if (!module.variables.has(name)) diagnostics.push(undeclared("variable", name, module.variables.keys(), range));
      return valueOfVariable(name, diagnostics);
    }
    if (root !== "local") return undefined;
    const local = module.locals.get(name);
    if (!local) diagnostics.push(undeclared("local value", name, module.locals.keys(), range));
    return local && valueOfLocal(local, diagnostics);
  }

  const scope: Scope = {
    functions,
    resolve(reference, path, diagnostics) {
      const [first] = path;
      const value = first?.kind === "attribute" ? lookUp(reference, first.name, diagnostics) : undefined;
      return value ? { value, consumed: 1 } : { value: unknownValue(), consumed: path.length };
    },
  };
  return scope;
}
