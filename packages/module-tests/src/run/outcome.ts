import { type Module, type Output, Reading } from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error, FAILED, type OrFailed, Reporter } from "@planwalk/diagnostics/internal";
import { openConsole } from "@planwalk/engine/internal";
import { acceptVariable, evaluateAt, type ModuleInstance, marksOf } from "@planwalk/eval/internal";
import type { Expression, Reference, Scope } from "@planwalk/hcl/internal";
import { isMapping, nullValue, objectValue, unknownValue, type Value, withMarks } from "@planwalk/values/internal";
import { type FileNames, scopeOver } from "./names.ts";
import type { RunProduct } from "./results.ts";
import type { PreparedRun } from "./test-state.ts";

/** What a run has come to, as its assertions and later runs see it. */
export class RunOutcome {
  readonly #prepared: PreparedRun;
  readonly #names: FileNames;
  readonly #root: ModuleInstance;
  readonly #product: RunProduct;
  readonly #hasFailed: boolean;
  #outputs: Value = objectValue([]);

  private constructor(
    prepared: PreparedRun,
    names: FileNames,
    root: ModuleInstance,
    product: RunProduct,
    hasFailed: boolean,
  ) {
    this.#prepared = prepared;
    this.#names = names;
    this.#root = root;
    this.#product = product;
    this.#hasFailed = hasFailed;
  }

  /** `declared` has the ephemeral outputs too. `hasFailed` says that an expected failure has ended the walk early. */
  static async of(
    prepared: PreparedRun,
    names: FileNames,
    declared: Module["outputs"],
    walked: { root: ModuleInstance; product: RunProduct; hasFailed: boolean },
  ): Promise<RunOutcome> {
    const outcome = new RunOutcome(prepared, names, walked.root, walked.product, walked.hasFailed);
    const values = Array.from(
      declared.values(),
      async (output) => [output.name, withMarks(await outcome.#output(output), marksOf(output))] as const,
    );
    outcome.#outputs = objectValue(await Promise.all(values));
    return outcome;
  }

  get outputs(): Value {
    return this.#outputs;
  }

  /** Nothing if one of the references cannot be looked up. `read` is the values that they lead into. */
  async scopeFor(
    references: readonly Reference[],
    diagnostics: Diagnostic[],
  ): Promise<{ scope: Scope; read: Value[] } | undefined> {
    const found = new Map<Reference, { value: Value; length: number }>();
    for (const reference of references) {
      const resource = ["run", "output"].includes(reference.root) ? undefined : Reading.resourceIn(reference);
      const length = resource ? reference.steps.length - resource.rest.length : 1;
      const value = await this.#lookUp({ ...reference, steps: reference.steps.slice(0, length) }, diagnostics);
      if (value) found.set(reference, { value, length });
    }
    if (!references.every((one) => found.has(one))) return undefined;
    const { variables, host } = this.#prepared.options;
    const read = [
      this.#outputs,
      ...Array.from(variables.keys(), (name) => this.#variable(name) ?? nullValue()),
      ...Array.from(found.values(), ({ value }) => value),
    ];
    return { scope: scopeOver(found, this.#root.functions, host.limits), read };
  }

  async #output({ name, ephemeral, expression }: Output): Promise<Value> {
    const product = this.#product;
    if (ephemeral) return (await this.#evaluate(expression, [])) || unknownValue();
    const planned = "plan" in product ? product.plan.outputs.find((output) => output.name === name)?.after : undefined;
    const stored = ("plan" in product ? product.plan.priorState : product.state).outputs.get(name)?.value;
    const mayBeUnreached = this.#hasFailed || Boolean(this.#prepared.run.planning.targets?.length);
    return planned ?? stored ?? (mayBeUnreached ? unknownValue() : nullValue());
  }

  async #lookUp(reference: Reference, diagnostics: Diagnostic[]): Promise<OrFailed<Value>> {
    const { root, range } = reference;
    const name = Reading.firstAttribute(reference) ?? "";
    if (root === "run") return this.#names.lookUp(reference, diagnostics);
    if (root === "var") return this.#variable(name) ?? this.#names.lookUp(reference, diagnostics);
    if (root !== "output" && root !== "ephemeral") return this.#evaluate(reference, diagnostics);

    const outputs = isMapping(this.#outputs) ? this.#outputs.entries : new Map<string, Value>();
    const output = root === "output" && outputs.get(name);
    if (output) return output;
    diagnostics.push(
      root === "output"
        ? error(
            "Undeclared output",
            `The module has no output called "${name}".${didYouMean(name, outputs.keys())}`,
            range,
          )
        : error(
            "Ephemeral resource in an assertion",
            "It has been closed by the time that assertions are checked.",
            range,
          ),
    );
    return FAILED;
  }

  /** Also where its validation has failed. */
  #variable(name: string): Value | undefined {
    const { variables, config } = this.#prepared.options;
    const [given, variable] = [variables.get(name)?.value, config.root.module.variables.get(name)];
    const accepted = variable && acceptVariable(variable, given, variable.range);
    return variable && accepted?.ok ? withMarks(accepted.value, marksOf(variable)) : given;
  }

  /** The walk has the very values that were planned or applied. Of what failed there, the plan or the state may still have some. */
  async #evaluate(expression: Expression, diagnostics: Diagnostic[]): Promise<OrFailed<Value>> {
    const reporter = new Reporter();
    const evaluated = await evaluateAt({ ...this.#root.site, reporter }, expression);
    diagnostics.push(...reporter.diagnostics);
    if (evaluated || reporter.hasErrors) return evaluated && evaluated.value;
    if (!this.#hasFailed) return unknownValue();

    const product = this.#product;
    const from =
      "plan" in product ? { state: product.plan.priorState, changes: product.plan.changes } : { state: product.state };
    const opened = await openConsole({ ...this.#prepared.options, observer: undefined, ...from });
    if (!opened.ok) return unknownValue();
    return (await opened.value.evaluate(expression).finally(opened.value.close)).value;
  }
}
