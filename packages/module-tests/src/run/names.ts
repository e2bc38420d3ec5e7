import type { Variable } from "@planwalk/configs/internal";
import { Reading } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  didYouMean,
  error,
  FAILED,
  hasErrors,
  type OrFailed,
  type Range,
  warning,
} from "@planwalk/diagnostics/internal";
import { acceptVariable, type GivenValue, marksOf } from "@planwalk/eval/internal";
import { createFunctions } from "@planwalk/functions";
import {
  type Expression,
  evaluate,
  type FunctionTable,
  type Limits,
  type Reference,
  referencesIn,
  type Scope,
} from "@planwalk/hcl/internal";
import { dynamicType, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import type { TestFile } from "../files/model.ts";
import type { CleanUpNote, RunSuiteOptions } from "./options.ts";

/** A scope for references whose first steps have been looked up. `length` is how many follow the root. */
export function scopeOver(
  found: ReadonlyMap<Reference, { readonly value: Value; readonly length: number }>,
  functions: FunctionTable,
  limits: Limits | undefined,
): Scope {
  return {
    functions,
    limits,
    resolve(reference) {
      const { value = unknownValue(), length = 0 } = found.get(reference) ?? {};
      return { value, consumed: length };
    },
  };
}

/** What `var.NAME` and `run.NAME` stand for in one test file. */
export class FileNames {
  /** The mistakes in the file's own variables. */
  readonly diagnostics: Diagnostic[] = [];
  readonly functions: FunctionTable;
  readonly #file: TestFile;
  readonly #options: Pick<RunSuiteOptions, "host" | "outside">;
  readonly #variables = new Map<string, OrFailed<GivenValue>>();
  readonly #noted: Map<string, Value>;
  readonly #secret = new Set<string>();
  readonly #restored: CleanUpNote["values"] | undefined;

  constructor(file: TestFile, options: Pick<RunSuiteOptions, "host" | "outside">, noted?: CleanUpNote["values"]) {
    const { functionHost: host, limits } = options.host;
    this.#file = file;
    this.#options = options;
    this.#noted = new Map(noted);
    this.#restored = noted;
    this.functions = createFunctions({ host, impure: "run", limits, planTimestamp: host.now() });
  }

  get noted(): CleanUpNote["values"] {
    return new Map([...this.#noted].filter(([name]) => !this.#secret.has(name)));
  }

  /** Keeps out of the note all from outside that a secret variable of a module is made from. */
  withhold(name: string, expression = this.#file.variables.get(name)?.expression): void {
    this.#secret.add(`var.${name}`);
    for (const reference of expression ? referencesIn(expression) : [])
      if (reference.root === "var") this.withhold(Reading.firstAttribute(reference) ?? "");
  }

  setOutputs(run: string, outputs: Value): void {
    this.#noted.set(`run.${run}`, outputs);
  }

  /** Nothing if the file has no such variable. */
  ofFile(name: string): OrFailed<GivenValue> | undefined {
    const { variables, declared } = this.#file;
    const [written, variable] = [variables.get(name), declared.get(name)];
    const known = this.#variables.get(name);
    if (known !== undefined) return known;
    const value = written ? this.evaluate(written.expression, this.diagnostics) : variable && this.#ofBlock(variable);
    if (value !== undefined) this.#variables.set(name, value);
    return value;
  }

  /** Nothing if no value was given. */
  fromOutside(variable: Variable, diagnostics: Diagnostic[]): OrFailed<GivenValue> | undefined {
    const key = `var.${variable.name}`;
    const noted = this.#restored?.get(key);
    const given = this.#options.outside?.(this.#file.source.name, variable);
    if (noted) return { value: noted, range: given?.ok ? given.value.range : undefined };
    diagnostics.push(...(given?.diagnostics ?? []));
    if (given?.ok && marksOf(variable).length === 0) this.#noted.set(key, given.value.value);
    return given && given.ok && given.value;
  }

  evaluate(expression: Expression, diagnostics: Diagnostic[]): OrFailed<GivenValue> {
    const scope = this.scopeFor(referencesIn(expression), diagnostics);
    if (!scope) return FAILED;
    const evaluated = evaluate(expression, scope);
    diagnostics.push(...evaluated.diagnostics);
    return !hasErrors(evaluated.diagnostics) && { value: evaluated.value, range: expression.range };
  }

  scopeFor(references: readonly Reference[], diagnostics: Diagnostic[]): Scope | undefined {
    const found = new Map<Reference, { value: Value; length: number }>();
    for (const reference of references) {
      const value = this.lookUp(reference, diagnostics);
      if (value) found.set(reference, { value, length: 1 });
    }
    return references.every((one) => found.has(one))
      ? scopeOver(found, this.functions, this.#options.host.limits)
      : undefined;
  }

  lookUp(reference: Reference, diagnostics: Diagnostic[]): OrFailed<Value> {
    const { root, range } = reference;
    const name = Reading.firstAttribute(reference);
    const refuse = (problem: Diagnostic): typeof FAILED => {
      diagnostics.push(problem);
      return FAILED;
    };
    if (name === undefined || (root !== "var" && root !== "run"))
      return refuse(
        error(
          "Out of a test file's reach",
          "Outside an assertion, a test file can read only var.NAME and run.NAME.",
          range,
        ),
      );
    if (root === "run") {
      const names = this.#file.runs.map((run) => run.name);
      if (names.includes(name)) return this.#noted.get(`run.${name}`) ?? FAILED;
      return refuse(error("Undeclared run", `This file has no run called "${name}".${didYouMean(name, names)}`, range));
    }
    const own = this.ofFile(name);
    if (own !== undefined) return own && own.value;

    const given = this.fromOutside(ofAnyType(name, range), diagnostics);
    if (given === undefined)
      return refuse(
        error("Undeclared variable", `Neither this file nor the command gives a variable called "${name}".`, range),
      );
    const detail = `Add a variable block for "${name}" to this file. Without its type, the value is read as an expression.`;
    diagnostics.push(warning("Variable of no declared type", detail, range));
    return given && given.value;
  }

  #ofBlock(variable: Variable): OrFailed<GivenValue> {
    const given = this.fromOutside(variable, this.diagnostics);
    if (given === FAILED) return FAILED;
    const range = given?.range ?? variable.range;
    const accepted = acceptVariable(variable, given?.value, range);
    this.diagnostics.push(...accepted.diagnostics);
    return accepted.ok && { value: withMarks(accepted.value, marksOf(variable)), range };
  }
}

function ofAnyType(name: string, range: Range): Variable {
  const flags = { sensitive: false, ephemeral: false, nullable: true, const: false };
  return { name, range, type: dynamicType, hasType: true, validations: [], ...flags };
}
