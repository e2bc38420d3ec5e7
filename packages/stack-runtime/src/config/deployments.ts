import { type Local, Reading } from "@planwalk/configs/internal";
import {
  type Diagnostic,
  error,
  failed,
  hasErrors,
  inStableOrder,
  type Outcome,
  ok,
  type Range,
  warning,
} from "@planwalk/diagnostics/internal";
import type { Block, Expression } from "@planwalk/hcl/internal";
import { compareStrings, isMapping, type Value } from "@planwalk/values/internal";
import { prepare } from "./deployment-scope.ts";
import { deploymentOutputs, type OutsideBlock, type Pending, readOutside } from "./outside.ts";
import { blocksOf, declare, type Language } from "./read-stack.ts";
import { findCycles } from "./references.ts";
import { isDeploymentFile, type StackSource } from "./source.ts";

/** One use of a stack, with values for its variables and a state of its own. */
export interface Deployment {
  readonly name: string;
  readonly range: Range;
  /** What comes from outside is unknown here. */
  readonly inputs: ReadonlyMap<string, Value>;
  /** Gives the object of all the inputs, if some come from outside. */
  readonly pending?: Pending | undefined;
}

/** These say which plans the hosted service applies unasked. Here every plan is asked for, unless the command says not to. */
const APPROVALS = { orchestrate: ["type", "name"], deployment_auto_approve: ["name"], deployment_group: ["name"] };

const BLOCKS = {
  deployment: ["name"],
  locals: [],
  identity_token: ["name"],
  store: ["type", "name"],
  upstream_input: ["name"],
  publish_output: ["name"],
  ...APPROVALS,
};

/** By name. There are none if the folder has no `*.tfdeploy.hcl` file, or those files declare none. */
export function loadDeployments(
  source: StackSource,
  language: Language = {},
): Outcome<ReadonlyMap<string, Deployment>> {
  const read = readFiles(source, language);
  return read.ok ? ok(read.value.deployments, read.diagnostics) : read;
}

/** The `publish_output` blocks, by name. */
export function loadPublished(source: StackSource, language: Language = {}): Outcome<ReadonlyMap<string, Pending>> {
  const read = readFiles(source, language);
  return read.ok ? ok(read.value.published) : read;
}

function readFiles(source: StackSource, language: Language) {
  const found = source.readStack(".");
  if (!found.ok) return found;
  const files = found.value.filter(({ name }) => isDeploymentFile(name)).sort((a, b) => compareStrings(a.name, b.name));
  const diagnostics: Diagnostic[] = [];
  const blocks = blocksOf(files, BLOCKS, language, diagnostics);
  const { locals, outside } = readNames(blocks, diagnostics);
  const cycles = findCycles(locals);
  if (cycles.length > 0) return failed(inStableOrder([...diagnostics, ...cycles]));

  const prepared = (expression: Expression) => prepare(expression, { locals, outside }, language, diagnostics);
  for (const { expression } of locals.values()) prepared(expression);
  const deployments = new Map<string, Deployment>();
  const withDeployments = new Map(outside);
  for (const block of blocks.filter(({ type }) => type === "deployment")) {
    const deployment = readDeployment(block, prepared, diagnostics);
    declare(deployments, deployment.name, deployment, diagnostics);
    withDeployments.set(`deployment.${deployment.name}`, deploymentOutputs(block));
  }
  const published = new Map<string, Pending & { range: Range }>();
  for (const { body, labels, range } of blocks.filter(({ type }) => type === "publish_output")) {
    const grammar = { required: ["value"], optional: ["description"] };
    const value = Reading.Content.closed(body, grammar, diagnostics).expression("value");
    const pending = value && prepare(value, { locals, outside: withDeployments }, language, diagnostics);
    declare(published, labels.join(), pending && { ...pending, range }, diagnostics);
  }
  // A local is evaluated for each thing that reads it, and this leaves out the repeats.
  const told = inStableOrder(diagnostics);
  return hasErrors(told) ? failed(told) : ok({ deployments, published }, told);
}

function readNames(blocks: readonly Block[], diagnostics: Diagnostic[]) {
  const locals = new Map<string, Local & { kind: "local" }>();
  const outside = new Map<string, OutsideBlock>();
  for (const block of blocks) {
    const { type, labels, body, range } = block;
    declare(outside, [type, ...labels].join("."), readOutside(block, diagnostics), diagnostics);
    if (type in APPROVALS) {
      const detail = `"${type}" works only in HCP Terraform. Planwalk asks before every apply, unless given -auto-approve.`;
      diagnostics.push(warning("No effect outside the hosted service", detail, range));
    }
    if (type !== "locals") continue;
    const content = body.readAttributes();
    diagnostics.push(...content.diagnostics);
    for (const local of content.attributes.values())
      declare(locals, `local.${local.name}`, { kind: "local", ...local }, diagnostics);
  }
  return { locals, outside };
}

function readDeployment(
  block: Block,
  prepared: (expression: Expression) => ReturnType<typeof prepare>,
  diagnostics: Diagnostic[],
): Deployment {
  const optional = ["inputs", "destroy", "deployment_group", "import"];
  const content = Reading.Content.closed(block.body, { optional }, diagnostics);
  const name = Reading.readLabel(block, 0, diagnostics);
  const refuse = (argument: string, remedy: string) => {
    const detail = `A deployment's "${argument}" works only in HCP Terraform. ${remedy}`;
    if (content.flag(argument))
      diagnostics.push(error("Needs the hosted service", detail, content.attribute(argument)?.range));
  };
  refuse("destroy", `Run "planwalk stack destroy -deployment ${name}".`);
  refuse("import", 'Adopt each state with "planwalk stack state push".');

  const deployment = { name, range: block.range, inputs: new Map() };
  const expression = content.expression("inputs");
  if (!expression) return deployment;
  const { value, ...pending } = prepared(expression);
  if (pending.needs.length > 0) return { ...deployment, inputs: isMapping(value) ? value.entries : new Map(), pending };
  if (isMapping(value) && value.isWhollyKnown && value.marks.length === 0)
    return { ...deployment, inputs: value.entries };
  const detail = "These must be an object with an attribute for each variable, and the same in every run.";
  if (!hasErrors(diagnostics)) content.report("Invalid inputs", detail, expression.range);
  return deployment;
}
