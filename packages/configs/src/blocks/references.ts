import { type AddressStep, resourceName, type Target, targetFromSteps } from "@planwalk/addrs/internal";
import { type Diagnostic, error, warning } from "@planwalk/diagnostics/internal";
import { asKeyword, asList, asReference, type Expression, evaluate, type Reference, staticPath } from "@planwalk/hcl";
import { convert, numberType } from "@planwalk/values";
import type { Content } from "./content.ts";

/** The text of a native string that has no interpolation. */
export function quotedText(expression: Expression): string | undefined {
  if (expression.kind !== "template" || expression.parts.length !== 1) return undefined;
  const [part] = expression.parts;
  return part?.kind === "literal" && part.value.kind === "string" ? part.value.value : undefined;
}

/** References and keywords were once written in quotes. JSON still writes them so, and its reading is borrowed. */
export function withoutLegacyQuotes(expression: Expression, diagnostics: Diagnostic[]): Expression {
  const text = quotedText(expression);
  if (text === undefined) return expression;
  const { range } = expression;
  diagnostics.push(warning("Quotes are deprecated here", `Write ${text} without the quotes.`, range));
  return { kind: "json-string", text, nestingLeft: 8, range };
}

export function readList(expression: Expression | undefined, diagnostics: Diagnostic[]): readonly Expression[] {
  if (!expression) return [];
  const items = asList(expression);
  if (!items) diagnostics.push(error("List expected", "Write the items out between [ and ].", expression.range));
  return items ?? [];
}

/** A reference that can be followed without evaluating anything. */
export function readStaticReference(expression: Expression, diagnostics: Diagnostic[]): Reference | undefined {
  const reference = asReference(expression);
  if (reference && staticPath(reference.steps)) return reference;
  const detail = "This takes a plain reference: names joined by dots, with only numbers and strings as keys.";
  diagnostics.push(error("Reference expected", detail, expression.range));
  return undefined;
}

/** The name that follows the root, as in `var.NAME`. */
export function firstAttribute({ steps: [step] }: Reference): string | undefined {
  return step?.kind === "attribute" ? step.name : undefined;
}

/** The name that a key of an object gives, if that needs nothing to be looked up. */
export function keyName(key: Expression): string | undefined {
  const { value } = evaluate(key);
  return value.kind === "string" ? value.value : asKeyword(key);
}

const NOT_RESOURCES = new Set(["count", "each", "local", "module", "path", "self", "terraform", "var"]);

/** The `ResourceName.text` of the resource that a reference leads into, and the steps that are left after it. */
export function resourceIn(reference: Reference): { text: string; rest: Reference["steps"] } | undefined {
  const { root, steps } = reference;
  if (NOT_RESOURCES.has(root)) return undefined;
  const mode = root === "data" || root === "ephemeral" ? root : "managed";
  const length = mode !== "managed" || root === "resource" ? 2 : 1;
  const names = steps.slice(0, length).flatMap((step) => (step.kind === "attribute" ? step.name : []));
  const [type, name] = [root, ...names].slice(length - 1);
  if (type === undefined || name === undefined) return undefined;
  return { text: resourceName(mode, type, name).text, rest: steps.slice(length) };
}

function constantKey(step: Reference["steps"][number]): string | number | undefined {
  const [known] = staticPath([step]) ?? [];
  if (known?.kind !== "index") return undefined;
  if (known.key.kind === "string") return known.key.value;
  const number = convert(known.key, numberType);
  const key = number.ok && number.value.kind === "number" ? number.value.value : undefined;
  return typeof key === "number" && Number.isSafeInteger(key) ? key : undefined;
}

/** The address that a reference spells. A key that needs evaluation is left out. */
export function readTarget(reference: Reference, diagnostics: Diagnostic[]): Target | undefined {
  const refuse = (detail: string) => void diagnostics.push(error("Unusable address", detail, reference.range));
  if (reference.root !== "module" && NOT_RESOURCES.has(reference.root)) {
    return refuse(`"${reference.root}" begins neither a resource's address nor a module's.`);
  }
  const steps: AddressStep[] = [{ name: reference.root, key: undefined }];
  for (const [at, step] of reference.steps.entries()) {
    if (step.kind === "attribute") {
      steps.push({ name: step.name, key: undefined });
      continue;
    }
    const key = constantKey(step);
    if (reference.steps[at - 1]?.kind === "index") return refuse("An instance has only one key.");
    if (key === undefined && staticPath([step])) return refuse("An instance's key is a whole number or a string.");
    steps.push({ name: steps.pop()?.name ?? "", key });
  }
  const target = targetFromSteps(steps, reference.range);
  diagnostics.push(...target.diagnostics);
  return target.ok ? target.value : undefined;
}

/** The address in an argument of a `moved` or `removed` block. */
export function readAddress(content: Content, name: string): Target | undefined {
  const expression = content.expression(name);
  const reference = expression && readStaticReference(expression, content.diagnostics);
  return reference && readTarget(reference, content.diagnostics);
}
