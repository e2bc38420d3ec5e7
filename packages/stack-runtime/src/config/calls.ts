import { Reading } from "@planwalk/configs/internal";
import { type Diagnostic, type Range, warning } from "@planwalk/diagnostics/internal";
import {
  asList,
  asPairs,
  asReference,
  type Block,
  type Expression,
  evaluate,
  type Reference,
} from "@planwalk/hcl/internal";
import type {
  Call,
  Component,
  ComponentCall,
  ComponentModule,
  EmbeddedCall,
  Removed,
  StackCall,
  StackNode,
} from "./model.ts";

const { Content, readLabel } = Reading;
type Content = Reading.Content;

/** Where a block's `source` leads. */
export interface Origin {
  /** The words that set the block apart from the others of its stack: `component`, `app`. */
  readonly names: readonly string[];
  readonly source: string;
  readonly version: string | undefined;
  readonly range: Range;
}

/** Each gives nothing after a mistake, which it reports. */
export interface Follower {
  readonly diagnostics: Diagnostic[];
  module(origin: Origin, inputs: Expression | undefined): ComponentModule | undefined;
  stack(origin: Origin): StackNode | undefined;
}

const REPEATED_CALL = ["version", "for_each", "inputs"];

export function readComponent(block: Block, follower: Follower): Component | undefined {
  const grammar = { required: ["source"], optional: [...REPEATED_CALL, "providers", "depends_on"] };
  const content = Content.closed(block.body, grammar, follower.diagnostics);
  const name = readLabel(block, 0, follower.diagnostics);
  const call = componentCall(block, content, ["component", name], follower);
  return call && { ...call, name };
}

export function readStackCall(block: Block, follower: Follower): StackCall | undefined {
  const grammar = { required: ["source"], optional: [...REPEATED_CALL, "depends_on"] };
  const content = Content.closed(block.body, grammar, follower.diagnostics);
  const name = readLabel(block, 0, follower.diagnostics);
  const call = embeddedCall(block, content, ["stack", name], follower);
  return call && { ...call, name };
}

/** `number` tells the block from the other `removed` blocks of its stack. */
export function readRemoved(block: Block, number: number, follower: Follower): Removed | undefined {
  const { diagnostics } = follower;
  const grammar = {
    required: ["from", "source"],
    optional: [...REPEATED_CALL, "providers"],
    blocks: { lifecycle: [] },
  };
  const content = Content.closed(block.body, grammar, diagnostics);
  const lifecycle = content.single("lifecycle");
  const destroy = lifecycle && Content.closed(lifecycle.body, { optional: ["destroy"] }, diagnostics).flag("destroy");
  const from = readFrom(content);
  if (!from) return undefined;

  const misplaced = content.attribute(from.isComponent ? "inputs" : "providers");
  if (misplaced) {
    const why = from.isComponent ? "A component leaves with the inputs that it last had." : "A stack has its own.";
    content.report("Unexpected argument", `"${misplaced.name}" has no use here. ${why}`, misplaced.nameRange);
  }
  const call = (from.isComponent ? componentCall : embeddedCall)(block, content, ["removed", `${number}`], follower);
  return call && { from: from.steps, destroy: destroy ?? true, call };
}

function componentCall(block: Block, content: Content, names: string[], follower: Follower): ComponentCall | undefined {
  const call = readCall(block, content, follower);
  const providers = readProviders(content);
  const origin = readOrigin(content, names);
  const module = origin && follower.module(origin, call.inputs);
  return module && { kind: "component", ...call, providers, module };
}

function embeddedCall(block: Block, content: Content, names: string[], follower: Follower): EmbeddedCall | undefined {
  const call = readCall(block, content, follower);
  const origin = readOrigin(content, names);
  const stack = origin && follower.stack(origin);
  return stack && { kind: "stack", ...call, stack };
}

function readOrigin(content: Content, names: readonly string[]): Origin | undefined {
  const [source, version] = [content.text("source"), content.text("version")];
  const range = content.expression("source")?.range;
  return source === undefined || !range ? undefined : { names, source, version, range };
}

function readCall({ range }: Block, content: Content, { diagnostics }: Follower): Call {
  const [forEach, inputs] = ["for_each", "inputs"].map((name) => content.expression(name));
  return { range, forEach, inputs, dependsOn: readDependsOn(content, diagnostics) };
}

function readDependsOn(content: Content, diagnostics: Diagnostic[]): Reference[] {
  const expression = content.expression("depends_on");
  if (!expression) return [];
  return (asList(expression) ?? [undefined]).flatMap((item) => {
    const reference = item && asReference(item);
    const [name, ...deeper] = reference?.steps ?? [];
    if (name?.kind === "attribute" && (reference?.root === "component" || reference?.root === "stack")) {
      const block = `${reference.root}.${name.name}`;
      const detail = `This waits for all of ${block}, never for one instance or output. Write just ${block}.`;
      if (deeper.length > 0) diagnostics.push(warning("depends_on takes the whole block", detail, reference.range));
      return reference;
    }
    const detail = "depends_on takes a list of whole components and embedded stacks: [component.a, stack.b].";
    content.report("Invalid depends_on", detail, (item ?? expression).range);
    return [];
  });
}

function readProviders(content: Content): Map<string, Expression> {
  const expression = content.expression("providers");
  const pairs = expression && asPairs(expression);
  const refuse = (detail: string, range: Range) => content.report("Invalid providers", detail, range);
  if (expression && !pairs) refuse("Write an object such as { aws = provider.aws.main }.", expression.range);

  const providers = new Map<string, Expression>();
  for (const { key, value } of pairs ?? []) {
    const slot = slotName(key);
    if (slot === undefined) refuse("A key is the module's name for a provider: aws, or aws.west.", key.range);
    else if (providers.has(slot)) refuse(`${slot} is assigned twice.`, key.range);
    else providers.set(slot, value);
  }
  return providers;
}

function slotName(key: Expression): string | undefined {
  const reference = asReference(key);
  const { value } = evaluate(key);
  const steps = reference?.steps.map((step) => (step.kind === "attribute" ? step.name : "")) ?? [];
  const text = reference ? [reference.root, ...steps].join(".") : value.kind === "string" ? value.value : "";
  return /^[^.\s]+(\.[^.\s]+)?$/.test(text) ? text : undefined;
}

function readFrom(content: Content): { steps: Removed["from"]; isComponent: boolean } | undefined {
  const expression = content.expression("from");
  if (!expression) return undefined;
  const reference = asReference(expression);
  const rest = [...(reference?.steps ?? [])];
  const steps: Removed["from"][number][] = [];
  for (let keyword = reference?.root; keyword === "stack" || keyword === "component"; ) {
    const name = rest.shift();
    if (name?.kind !== "attribute") break;
    const key = rest[0]?.kind === "index" ? rest[0].key : undefined;
    if (key) rest.shift();
    steps.push({ name: name.name, key });
    const next = rest.shift();
    if (!next) return { steps, isComponent: keyword === "component" };
    keyword = keyword === "stack" && next.kind === "attribute" ? next.name : undefined;
  }
  const detail = '"from" names a component or an embedded stack: component.a["k"], stack.b or stack.b.component.c.';
  content.report("Invalid address to remove", detail, expression.range);
  return undefined;
}
