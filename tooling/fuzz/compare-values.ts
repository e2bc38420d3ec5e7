import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFunctions, type FunctionHost } from "../../packages/functions/src/index.ts";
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
} from "../../packages/values/src/index.ts";
import { INPUTS } from "./grammar.ts";
import { plannedOutput } from "./saved-plan.ts";
import { type Comparison, type Difference, inScratchFolder, runTerraform } from "./terraform.ts";

interface Result {
  readonly verdict: Comparison["verdicts"][number];
  readonly text: string;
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

function askPlanwalk(text: string): Result {
  try {
    const { value, diagnostics } = evaluateText(text, { local });
    if (diagnostics[0]) return { verdict: "rejected", text: diagnostics[0].detail };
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

function errorsByFile(jsonLines: string): Map<string, string> {
  const errors = new Map<string, string>();
  for (const line of jsonLines.split("\n")) {
    const { diagnostic } = line.startsWith("{") ? JSON.parse(line) : { diagnostic: undefined };
    if (diagnostic?.severity === "error") errors.set(diagnostic.range?.filename, diagnostic.detail);
  }
  return errors;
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
      writeFileSync(join(folder, `${index}.tf`), `locals {\nc${index} = ${text}\n}\n`);

    const { status, stdout } = runTerraform(folder, "plan", "-json", "-input=false", "-out=plan");
    const output = status === 0 ? plannedOutput(join(folder, "plan")) : undefined;
    const errors = errorsByFile(stdout);
    for (const [index, text] of cases.entries()) {
      const value = output && isSequence(output) ? output.items[index] : undefined;
      const error = errors.get(`${index}.tf`);
      if (value) results.set(text, { verdict: "accepted", text: describe(value) });
      else if (error !== undefined)
        results.set(text, { verdict: error.includes("panic") ? "crashed" : "rejected", text: error });
    }
  });
  const rest = cases.filter((text) => !results.has(text));
  if (rest.length < cases.length) askTerraform(rest, results);
  else if (rest.length === 1) results.set(rest.join(), { verdict: "crashed", text: "" });
  else for (const half of [rest.slice(0, rest.length >> 1), rest.slice(rest.length >> 1)]) askTerraform(half, results);
}

/** Compares values, types, refinements, sensitivity and whether there is an error. Where Terraform crashes, we must not. */
export function compareValues(cases: readonly string[]): Comparison {
  const results = new Map<string, Result>();
  askTerraform(cases, results);
  const differences: Difference[] = [];
  for (const [input, theirs] of results) {
    const ours = askPlanwalk(input);
    const agrees = ours.verdict === theirs.verdict && (ours.verdict === "rejected" || ours.text === theirs.text);
    if (ours.verdict !== "crashed" && (agrees || theirs.verdict === "crashed")) continue;
    differences.push({
      input,
      terraform: `${theirs.verdict} ${theirs.text}`,
      planwalk: `${ours.verdict} ${ours.text}`,
    });
  }
  return { differences, verdicts: [...results.values()].map(({ verdict }) => verdict) };
}
