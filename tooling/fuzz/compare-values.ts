import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { positionAt } from "../../packages/diagnostics/src/internal.ts";
import { createFunctions, type FunctionHost } from "../../packages/functions/src/internal.ts";
import { type Evaluation, evaluate, parseExpression, simpleScope } from "../../packages/hcl/src/index.ts";
import {
  dynamicType,
  formatType,
  isMapping,
  isSequence,
  Numbers,
  objectValue,
  type Value,
  valueFromMsgpack,
  valueToMsgpack,
} from "../../packages/values/src/internal.ts";
import { INPUTS } from "./grammar.ts";
import { spreadOverLines } from "./mutations.ts";
import { plannedOutput } from "./saved-plan.ts";
import {
  type Comparison,
  type Difference,
  errorsByFile,
  errorsOn,
  inScratchFolder,
  type LineError,
  runTerraform,
} from "./terraform.ts";

interface Result {
  readonly verdict: Comparison["verdicts"][number];
  /** What the two sides must agree on. */
  readonly text: string;
  readonly message?: string;
}

function rejection(errors: readonly LineError[]): Result {
  const message = errors.map(({ detail }) => detail).join(" ");
  return {
    verdict: message.includes("panic") ? "crashed" : "rejected",
    text: errorsOn(errors.map(({ line }) => line)),
    message,
  };
}

/** A plan does not record an output's marks, so both sides ask: is it sensitive, and is anything inside it? */
const observed = (name: string) => `[${name}, issensitive(${name}), issensitive([${name}] == [])]`;

function describe(value: Value): string {
  const name = value.kind === "tuple" || value.kind === "object" ? "" : formatType(value.type);
  if (isSequence(value)) return `${name}[${value.items.map(describe).join(", ")}]`;
  if (isMapping(value))
    return `${name}{${[...value.entries].map(([key, part]) => `${key} = ${describe(part)}`).join(", ")}}`;
  if (value.kind === "null") return `null<${name}>`;
  if (value.kind !== "unknown")
    return value.kind === "number" ? Numbers.toText(value.value) : JSON.stringify(value.value);
  const facts = Object.entries(value.refinement).map(([fact, about]) =>
    typeof about === "object"
      ? ` ${fact}${about.inclusive ? "=" : "~"}${Numbers.toText(about.value)}`
      : ` ${fact}=${JSON.stringify(about)}`,
  );
  return `unknown<${name}${facts.join("")}>`;
}

const noHost = new Proxy({} as FunctionHost, {
  get: (_, need) => () => {
    if (need === "digest") return undefined;
    throw new Error(`A generated expression asked its host for ${String(need)}.`);
  },
});
const functions = createFunctions({ host: noHost, impure: "unknown" });

function evaluateText(text: string, variables: Record<string, Value>): Evaluation {
  const { expression, diagnostics } = parseExpression({ name: "generated", text });
  if (diagnostics[0]) throw new Error(diagnostics[0].detail);
  return evaluate(expression, simpleScope(new Map(Object.entries(variables)), functions));
}

const local = Object.entries(INPUTS).reduce(
  (earlier, [name, text]) => objectValue([...earlier.entries, [name, evaluateText(text, { local: earlier }).value]]),
  objectValue([]),
);

export function askPlanwalk(text: string): Result {
  try {
    const { value, diagnostics } = evaluateText(spreadOverLines(text), { local });
    const errors = diagnostics.map(({ range, detail }) => ({
      line: range ? positionAt(range.file, range.start).line : 0,
      detail,
    }));
    if (errors.length > 0) return rejection(errors);
    // Terraform's answer has been through msgpack, which rounds numbers and drops marks.
    const bytes = valueToMsgpack(evaluateText(observed("value"), { value }).value, dynamicType);
    const stored = valueFromMsgpack(bytes, dynamicType);
    return stored.ok
      ? { verdict: "accepted", text: describe(stored.value) }
      : { verdict: "crashed", text: stored.problem.message };
  } catch (thrown) {
    return { verdict: "crashed", text: String(thrown) };
  }
}

/** One plan for all the cases. It sets aside those that errors point at, and halves the batch after a crash. */
function askTerraform(cases: readonly string[], results: Map<string, Result>): void {
  if (cases.length === 0) return;
  inScratchFolder((folder) => {
    const inputs = Object.entries(INPUTS).map(([name, text]) => `${name} = ${text}\n`);
    const values = cases.map((_, index) => observed(`local.c${index}`));
    writeFileSync(
      join(folder, "main.tf"),
      `locals {\n${inputs.join("")}}\noutput "all" {\nsensitive = true\nvalue = [${values}]\n}\n`,
    );
    for (const [index, text] of cases.entries())
      writeFileSync(join(folder, `${index}.tf`), `locals { c${index} = ${spreadOverLines(text)} }\n`);

    const { status, stdout } = runTerraform(folder, "plan", "-json", "-input=false", "-out=plan");
    const output = status === 0 ? plannedOutput(join(folder, "plan")) : undefined;
    const errors = errorsByFile(stdout.match(/^\{.*/gm)?.map((line) => JSON.parse(line).diagnostic) ?? []);
    for (const [index, text] of cases.entries()) {
      const value = output && isSequence(output) ? output.items[index] : undefined;
      const own = errors.get(`${index}.tf`);
      if (value) results.set(text, { verdict: "accepted", text: describe(value) });
      else if (own) results.set(text, rejection(own));
    }
  });
  const rest = cases.filter((text) => !results.has(text));
  if (rest.length < cases.length) askTerraform(rest, results);
  else if (rest.length === 1) results.set(rest.join(), { verdict: "crashed", text: "" });
  else for (const half of [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)]) askTerraform(half, results);
}

/** Compares values, types, refinements, sensitivity and the lines of errors. Where Terraform crashes, we must not. */
export function compareValues(cases: readonly string[]): Comparison {
  const results = new Map<string, Result>();
  askTerraform(cases, results);
  const differences: Difference[] = [];
  for (const [input, theirs] of results) {
    const ours = askPlanwalk(input);
    const agrees = ours.verdict === theirs.verdict && ours.text === theirs.text;
    if (ours.verdict !== "crashed" && (agrees || theirs.verdict === "crashed")) continue;
    differences.push({
      input,
      terraform: Object.values(theirs).join(": "),
      planwalk: Object.values(ours).join(": "),
    });
  }
  return { differences, verdicts: [...results.values()].map(({ verdict }) => verdict) };
}
