import type { Local } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error, failed, hasErrors, ok } from "@planwalk/diagnostics/internal";
import { type Expression, evaluate, type Scope } from "@planwalk/hcl/internal";
import { unknownValue, type Value, withMarks } from "@planwalk/values";
import { type Need, namesIn, type OutsideBlock, type Pending } from "./outside.ts";
import type { Language } from "./read-stack.ts";
import { nameIn } from "./references.ts";

/** What the expressions of the deployment files can refer to, by the start of the reference. */
export interface DeploymentNames {
  readonly locals: ReadonlyMap<string, Local>;
  readonly outside: ReadonlyMap<string, OutsideBlock>;
}

/** Evaluates it with all that comes from outside unknown, and reports its mistakes. */
export function prepare(
  expression: Expression,
  names: DeploymentNames,
  language: Language,
  diagnostics: Diagnostic[],
): Pending & { readonly value: Value } {
  const needs = new Map<string, Need>();
  const note = (need: Need) => void needs.set(need.text, need);
  const value = evaluateWith(expression, { ...names, ...language }, note, diagnostics);
  return {
    value,
    needs: [...needs.values()],
    valueWith(found) {
      const said: Diagnostic[] = [];
      const whole = evaluateWith(expression, { ...names, ...language }, ({ text }) => found.get(text), said);
      return hasErrors(said) ? failed(said) : ok(whole);
    },
  };
}

function evaluateWith(
  whole: Expression,
  { locals, outside, functions, limits }: DeploymentNames & Language,
  find: (need: Need) => Value | undefined,
  into: Diagnostic[],
): Value {
  const known = new Map<Expression, Value>();
  function valueFor(expression: Expression): Value {
    const earlier = known.get(expression);
    if (earlier) return earlier;
    const { value, diagnostics } = evaluate(expression, scope);
    into.push(...diagnostics);
    known.set(expression, value);
    return value;
  }
  const scope: Scope = {
    functions,
    limits,
    resolve(reference, path, diagnostics) {
      const { name, length } = nameIn(reference);
      const local = locals.get(name);
      if (local) return { value: valueFor(local.expression), consumed: length };
      const words = namesIn(reference);
      const own = reference.root === "store" ? 3 : 2;
      const meant = outside.get(words.slice(0, own).join("."))?.meant(words.slice(own), reference.range);
      if (meant?.ok) {
        const { need, length, marks } = meant.value;
        return { value: withMarks(find(need) ?? unknownValue(), marks), consumed: length };
      }
      const hint = didYouMean(name, [...locals.keys(), ...outside.keys()]);
      const detail = `A deployment file can refer only to its own locals, tokens, stores and upstream inputs.${hint}`;
      const undeclared = {
        ...error(`${name} is not declared`, detail, reference.range),
        code: "undeclared-in-a-deployment-file",
      };
      diagnostics.push(...(meant?.diagnostics ?? [undeclared]));
      return { value: unknownValue(), consumed: path.length };
    },
  };
  return valueFor(whole);
}
