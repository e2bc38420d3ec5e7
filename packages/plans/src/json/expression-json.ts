import { type Body, type Expression, evaluate, type Reference, referencesIn, staticPath } from "@planwalk/hcl";
import type { BlockSchema } from "@planwalk/schema";
import {
  containsInfinity,
  formatPath,
  type Json,
  type JsonObject,
  type Value,
  valueToJson,
} from "@planwalk/values/internal";

/** Nothing for what JSON cannot hold. */
export function plainJson(value: Value): Json | undefined {
  return value.isWhollyKnown && !containsInfinity(value) ? valueToJson(value) : undefined;
}

export function expressionJson(expression: Expression): JsonObject {
  const references = referencesIn(expression).flatMap(prefixesOf);
  // It can have both: `true ? 1 : var.other` is constant.
  const constant = plainJson(evaluate(expression).value);
  return { ...(constant !== undefined && { constant_value: constant }), ...(references.length > 0 && { references }) };
}

/** The steps that every reference with this root needs to name a thing. */
function stepsToName({ root, steps }: Reference): number {
  if (root === "self") return 0;
  if (root === "data" || root === "ephemeral") return 2;
  return root === "module" && steps[1]?.kind === "index" && steps.length > 2 ? 2 : 1;
}

/** The reference as far as its keys are constant, then each shorter form down to the thing that it names. */
function prefixesOf(reference: Reference): string[] {
  const [first, ...rest] = reference.steps;
  if (reference.root === "resource" && first?.kind === "attribute")
    return prefixesOf({ ...reference, root: first.name, steps: rest });
  const texts = reference.steps.map((_, index) => staticPath(reference.steps.slice(0, index + 1)));
  const paths = [[], ...texts].filter((path) => path !== undefined);
  return paths
    .slice(Math.min(stepsToName(reference), paths.length - 1))
    .map((path) => reference.root + formatPath(path))
    .reverse();
}

export function referenceText(reference: Reference): string {
  return prefixesOf(reference)[0] ?? reference.root;
}

/** Without a schema, every nested block is taken to be one of a list. Dynamic blocks are left out, as in Terraform. */
export function bodyJson(body: Body, schema: BlockSchema | undefined): JsonObject {
  const { attributes, blocks } = schema ? body.readPartial(shapeOf(schema)) : body.readAll();
  const entries = new Map<string, Json>(
    [...attributes].map(([name, { expression }]) => [name, expressionJson(expression)]),
  );
  for (const type of new Set(blocks.map((block) => block.type))) {
    if (type === "dynamic") continue;
    const nested = schema?.blocks.get(type);
    const members = blocks.filter((block) => block.type === type);
    const bodies = members.map((block) => [block.labels[0] ?? "", bodyJson(block.body, nested?.block)] as const);
    if (nested?.nesting === "map") entries.set(type, Object.fromEntries(bodies));
    else if (nested?.nesting === "single" || nested?.nesting === "group") entries.set(type, bodies[0]?.[1] ?? {});
    else
      entries.set(
        type,
        bodies.map(([, json]) => json),
      );
  }
  return Object.fromEntries(entries);
}

function shapeOf({ attributes, blocks }: BlockSchema): Parameters<Body["read"]>[0] {
  return {
    attributes: [...attributes.keys()].map((name) => ({ name })),
    blocks: [...blocks].map(([type, { nesting }]) => ({ type, labels: nesting === "map" ? ["key"] : [] })),
  };
}
