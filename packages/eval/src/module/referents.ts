import { type ResourceMode, resourceName } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { fromLaterTerraform, HOW_TO_SWITCH } from "@planwalk/configs/internal";
import { didYouMean, error, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { type Reference, type Step, staticPath } from "@planwalk/hcl";
import { checkAttributePath } from "@planwalk/schema";
import { Numbers } from "@planwalk/values/internal";
import type { Builtin, Referent } from "../scope/names.ts";
import type { ModuleNamed, ModuleNames } from "./named.ts";

const BUILTINS = new Map<string, readonly Builtin[]>([
  ["count", ["count.index"]],
  ["each", ["each.key", "each.value"]],
  ["path", ["path.module", "path.root", "path.cwd"]],
  ["terraform", ["terraform.workspace", "terraform.applying"]],
]);
const RESERVED_ROOTS = new Set(["template", "lazy", "arg"]);

/** Finds what a reference names, and checks all that can be checked without values. */
export function findReferent(module: ModuleNames, reference: Reference): Outcome<Referent<ModuleNamed>> {
  const { steps } = reference;
  const root = module.node.module.dialect.synonyms.get(reference.root) ?? reference.root;
  if (root === "self") return ok({ kind: "builtin", name: "self" });
  if (RESERVED_ROOTS.has(root)) {
    return refuse(
      reference,
      "Reserved name",
      `"${root}" is reserved. For a resource of that type, write resource.${root}.`,
    );
  }
  if (root === "action" && steps.length > 1 && !module.resources.has(`action.${nameOf(steps[0])}`))
    return refuse(reference, "An action is not a value", "It can be named only in an action_trigger, and by -invoke.");
  if (root === "caller" && !module.resources.has(`caller.${nameOf(steps[0])}`))
    return failed([fromLaterTerraform(root, reference.range)]);
  const first = nameOf(steps[0]);
  if (first === undefined) {
    return refuse(
      reference,
      "Incomplete reference",
      `"${root}" is not a value by itself: a dot and a name must follow it.`,
    );
  }
  const builtins = BUILTINS.get(root);
  if (builtins) return findBuiltin(reference, `${root}.${first}`, builtins);
  if (root === "var" || root === "local") return findValue(module, reference, first);
  if (root === "module") return findCall(module, reference, first);
  if (root !== "data" && root !== "ephemeral" && root !== "resource")
    return findResource(module, reference, "managed", root, 1);
  return findResource(module, reference, root === "resource" ? "managed" : root, first, 2);
}

function findBuiltin(
  reference: Reference,
  written: string,
  builtins: readonly Builtin[],
): Outcome<Referent<ModuleNamed>> {
  const name = builtins.find((builtin) => builtin === written);
  if (name) return ok({ kind: "builtin", name });
  return refuse(reference, "Unknown attribute", `There is no ${written}, only ${builtins.join(" and ")}.`);
}

function findValue(module: ModuleNames, reference: Reference, name: string): Outcome<Referent<ModuleNamed>> {
  const [noun, declared] = reference.root === "var" ? ["variable", module.variables] : ["local value", module.locals];
  const named = declared.get(name);
  if (named) return ok({ kind: "named", named, length: 1 });
  const detail = `This module declares no ${noun} called "${name}".${didYouMean(name, declared.keys())}`;
  return refuse(reference, `Undeclared ${noun}`, detail);
}

function findCall(module: ModuleNames, reference: Reference, name: string): Outcome<Referent<ModuleNamed>> {
  const call = module.calls.get(name);
  // The loader has said why that module is missing.
  if (!call && module.node.callNames.has(name)) return failed([]);
  if (!call) {
    const detail = `This module has no module block called "${name}".${didYouMean(name, module.calls.keys())}`;
    return refuse(reference, "Undeclared module", detail);
  }
  const { declaration } = call.whole;
  const [, next, afterKey] = reference.steps;
  const isRepeated = declaration.count !== undefined || declaration.forEach !== undefined;
  const outputName = isRepeated ? next?.kind === "index" && nameOf(afterKey) : nameOf(next);
  const output = outputName ? call.outputs.get(outputName) : undefined;
  if (!output) return ok({ kind: "named", named: call.whole, length: 1 });
  const follows = isRepeated && literalKeyOf(next) === undefined ? call.whole : undefined;
  return ok({ kind: "named", named: output, length: 1, follows });
}

function findResource(
  module: ModuleNames,
  reference: Reference,
  mode: ResourceMode,
  type: string,
  length: number,
): Outcome<Referent<ModuleNamed>> {
  const name = nameOf(reference.steps[length - 1]);
  if (name === undefined)
    return refuse(reference, "Incomplete reference", `The name of a block must follow the type "${type}".`);

  const { text } = resourceName(mode, type, name);
  const named = module.resources.get(text);
  if (!named) {
    const hint = module.resources.has(`data.${text}`)
      ? ` Did you mean "data.${text}"?`
      : type === "tofu"
        ? ` ${HOW_TO_SWITCH}`
        : didYouMean(text, module.resources.keys());
    return refuse(reference, "Undeclared resource", `This module does not declare ${text}.${hint}`);
  }
  const checked = checkStepsInto(module, named.declaration, reference, reference.steps.slice(length));
  return checked.ok ? ok({ kind: "named", named, length, literalKey: literalKeyOf(reference.steps[length]) }) : checked;
}

/** Steps up to the first computed key must fit the way that the resource repeats, and its schema. */
function checkStepsInto(
  module: ModuleNames,
  resource: Resource,
  reference: Reference,
  steps: readonly Step[],
): Outcome<void> {
  const { text } = resource.name;
  const isRepeated = resource.count !== undefined || resource.forEach !== undefined;
  const hasKey = literalKeyOf(steps[0]) !== undefined;
  if (isRepeated && steps[0]?.kind === "attribute") {
    const example = resource.count ? `${text}[0]` : `${text}["key"]`;
    return refuse(reference, "Instance key needed", `${text} has several instances. Pick one first, as in ${example}.`);
  }
  if (!isRepeated && hasKey) {
    return refuse(reference, "Instance key not allowed", `${text} has neither count nor for_each, so it takes no key.`);
  }
  const computed = steps.findIndex((step) => step.kind === "index" && literalKeyOf(step) === undefined);
  const written = steps.slice(hasKey ? 1 : 0, computed < 0 ? undefined : computed);
  const schema = module.schemaOf(resource);
  const problems = schema && written.length > 0 ? checkAttributePath(schema.block, written) : [];
  return hasErrors(problems) ? failed(problems) : ok(undefined);
}

function literalKeyOf(step: Step | undefined): string | number | undefined {
  const literal = step && staticPath([step])?.[0];
  if (literal?.kind !== "index") return undefined;
  if (literal.key.kind === "number") return Numbers.toDouble(literal.key.value);
  return literal.key.kind === "string" ? literal.key.value : undefined;
}

function nameOf(step: Step | undefined): string | undefined {
  return step?.kind === "attribute" ? step.name : undefined;
}

function refuse(reference: Reference, summary: string, detail: string) {
  return failed([error(summary, detail, reference.range)]);
}
