import { type Local, Reading } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  didYouMean,
  error,
  failed,
  hasErrors,
  inStableOrder,
  type Outcome,
  ok,
  type Range,
} from "@planwalk/diagnostics/internal";
import { type Block, evaluate, type Scope } from "@planwalk/hcl/internal";
import { compareStrings, isMapping, unknownValue, type Value } from "@planwalk/values/internal";
import { blocksOf, declare, type Language } from "./read-stack.ts";
import { findCycles, nameIn } from "./references.ts";
import { isDeploymentFile, type StackSource } from "./source.ts";

/** One use of a stack, with values for its variables and a state of its own. */
export interface Deployment {
  readonly name: string;
  readonly range: Range;
  readonly inputs: ReadonlyMap<string, Value>;
}

const IN_CI = "Decide in your own pipeline which plans to apply, and pass -auto-approve for those.";

/** The blocks that only the hosted service can honour: their labels, and what to do instead. */
const HOSTED: Readonly<Record<string, readonly [labels: readonly string[], remedy: string]>> = {
  identity_token: [
    ["name"],
    "Get the token from your CI, and pass it to an ephemeral variable with TF_VAR_NAME or -var.",
  ],
  store: [["type", "name"], "Pass the stored values with TF_VAR_NAME, -var or -var-file."],
  orchestrate: [["type", "name"], IN_CI],
  deployment_auto_approve: [["name"], IN_CI],
  deployment_group: [
    ["name"],
    'Run "planwalk stack apply -deployment NAME" for each deployment, in the order you need.',
  ],
  publish_output: [["name"], 'Read the value with "planwalk stack output".'],
  upstream_input: [["name"], 'Read the value with "planwalk stack output" in the other stack, and pass it with -var.'],
};

const BLOCKS = {
  deployment: ["name"],
  locals: [],
  ...Object.fromEntries(Object.entries(HOSTED).map(([type, [labels]]) => [type, labels])),
};

/** By name. There are none if the folder has no `*.tfdeploy.hcl` file, or those files declare none. */
export function loadDeployments(
  source: StackSource,
  language: Language = {},
): Outcome<ReadonlyMap<string, Deployment>> {
  const found = source.readStack(".");
  if (!found.ok) return found;
  const files = found.value.filter(({ name }) => isDeploymentFile(name)).sort((a, b) => compareStrings(a.name, b.name));
  const diagnostics: Diagnostic[] = [];
  const blocks = blocksOf(files, BLOCKS, language, diagnostics);
  const locals = new Map<string, Local & { kind: "local" }>();
  for (const { type, body, range } of blocks) {
    if (HOSTED[type]) diagnostics.push(hostedOnly(`The "${type}" block`, HOSTED[type][1], range));
    if (type !== "locals") continue;
    const content = body.readAttributes();
    diagnostics.push(...content.diagnostics);
    for (const local of content.attributes.values())
      declare(locals, `local.${local.name}`, { kind: "local", ...local }, diagnostics);
  }
  const cycles = findCycles(locals);
  if (cycles.length > 0) return failed(inStableOrder([...diagnostics, ...cycles]));

  const scope = scopeOf(locals, language, diagnostics);
  const deployments = new Map<string, Deployment>();
  for (const block of blocks.filter(({ type }) => type === "deployment")) {
    const deployment = readDeployment(block, scope, diagnostics);
    declare(deployments, deployment.name, deployment, diagnostics);
  }
  return hasErrors(diagnostics) ? failed(inStableOrder(diagnostics)) : ok(deployments, diagnostics);
}

function hostedOnly(what: string, remedy: string, range: Range): Diagnostic {
  return error("Needs the hosted service", `${what} works only in HCP Terraform. ${remedy}`, range);
}

function scopeOf(locals: ReadonlyMap<string, Local>, { functions, limits }: Language, into: Diagnostic[]): Scope {
  const values = new Map<string, Value>();
  const valueFor = (name: string, { expression }: Local): Value => {
    const known = values.get(name);
    if (known) return known;
    const { value, diagnostics } = evaluate(expression, scope);
    into.push(...diagnostics);
    values.set(name, value);
    return value;
  };
  const scope: Scope = {
    functions,
    limits,
    resolve(reference, path, diagnostics) {
      const { name, length } = nameIn(reference);
      const local = locals.get(name);
      if (local) return { value: valueFor(name, local), consumed: length };
      // A hosted block has been reported already, if there is one.
      if (!(Object.hasOwn(HOSTED, reference.root) && hasErrors(into))) {
        const detail = `A deployment file can refer only to its own locals.${didYouMean(name, locals.keys())}`;
        diagnostics.push({
          ...error(`${name} is not declared`, detail, reference.range),
          code: "undeclared-in-a-deployment-file",
        });
      }
      return { value: unknownValue(), consumed: path.length };
    },
  };
  for (const [name, local] of locals) valueFor(name, local);
  return scope;
}

function readDeployment(block: Block, scope: Scope, diagnostics: Diagnostic[]): Deployment {
  const optional = ["inputs", "destroy", "deployment_group", "import"];
  const content = Reading.Content.closed(block.body, { optional }, diagnostics);
  const name = Reading.readLabel(block, 0, diagnostics);
  const refuse = (argument: string, remedy: string) => {
    const range = content.attribute(argument)?.range;
    if (range) diagnostics.push(hostedOnly(`A deployment's "${argument}"`, remedy, range));
  };
  refuse("deployment_group", IN_CI);
  if (content.flag("destroy")) refuse("destroy", `Run "planwalk stack destroy -deployment ${name}".`);
  if (content.flag("import")) refuse("import", 'Adopt each state with "planwalk stack state push".');

  const deployment = { name, range: block.range, inputs: new Map() };
  const expression = content.attribute("inputs")?.expression;
  if (!expression) return deployment;
  const evaluated = evaluate(expression, scope);
  const { value } = evaluated;
  diagnostics.push(...evaluated.diagnostics);
  if (isMapping(value) && value.isWhollyKnown && value.marks.length === 0)
    return { ...deployment, inputs: value.entries };
  const detail = "These must be an object with an attribute for each variable, and the same in every run.";
  if (!hasErrors(diagnostics)) content.report("Invalid inputs", detail, expression.range);
  return deployment;
}
