import type { ResourceName } from "@planwalk/addrs";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import {
  asKeyword,
  asReference,
  type Block,
  type Reference,
  referencesIn,
  type Step,
  staticPath,
} from "@planwalk/hcl/internal";
import type { Condition, Resource } from "../model/module.ts";
import { readActionTriggers } from "./action.ts";
import { readConditions } from "./conditions.ts";
import { Content, type Grammar } from "./content.ts";
import {
  firstAttribute,
  quotedText,
  readList,
  readStaticReference,
  resourceIn,
  withoutLegacyQuotes,
} from "./references.ts";

export type Lifecycle = Pick<
  Resource,
  | "createBeforeDestroy"
  | "preventDestroy"
  | "skipDestroy"
  | "actionTriggers"
  | "ignoreChanges"
  | "replaceTriggeredBy"
  | "preconditions"
  | "postconditions"
>;

const MANAGED_ONLY = ["create_before_destroy", "prevent_destroy", "destroy", "ignore_changes", "replace_triggered_by"];
const GRAMMAR: Grammar = {
  optional: [...MANAGED_ONLY, "enabled"],
  blocks: { precondition: [], postcondition: [], action_trigger: [] },
};
const DEFAULTS: Lifecycle = {
  createBeforeDestroy: undefined,
  preventDestroy: false,
  ignoreChanges: [],
  replaceTriggeredBy: [],
  preconditions: [],
  postconditions: [],
};

function readIgnoreChanges(content: Content, base: Lifecycle["ignoreChanges"]): Lifecycle["ignoreChanges"] {
  const { diagnostics } = content;
  const list = content.expression("ignore_changes");
  if (!list) return base;
  if (asKeyword(list) === "all") return "all";
  const paths = readList(list, diagnostics).flatMap((item): Step[][] => {
    if (quotedText(item) === "*") {
      content.report("Wildcard in ignore_changes", "To ignore everything, write ignore_changes = all.", list.range);
      return [];
    }
    const path = readStaticReference(withoutLegacyQuotes(item, diagnostics), diagnostics);
    return path ? [[{ kind: "attribute", name: path.root, range: path.range }, ...path.steps]] : [];
  });
  // An override can neither narrow `all` nor empty the list.
  return base === "all" || paths.length === 0 ? base : paths;
}

function isAllowedInTrigger(step: Step): boolean {
  if (step.kind === "attribute" || staticPath([step])) return true;
  const { key } = step;
  if (key.kind !== "reference" || key.steps.length !== 1) return false;
  return ["count.index", "each.key"].includes(`${key.root}.${firstAttribute(key)}`);
}

function readTriggers(content: Content): Reference[] {
  const summary = "Invalid replace_triggered_by item";
  return readList(content.expression("replace_triggered_by"), content.diagnostics).flatMap((item) => {
    const reference = asReference(item);
    if (!reference || !resourceIn(reference)) {
      content.report(summary, "Each item names one resource, one of its instances or an attribute.", item.range);
      return [];
    }
    for (const { range } of reference.steps.filter((step) => !isAllowedInTrigger(step))) {
      content.report(summary, "A key here is a literal, count.index or each.key.", range);
    }
    return reference;
  });
}

function checkSelfReferences(conditions: readonly Condition[], name: ResourceName, content: Content): void {
  for (const expression of conditions.flatMap(({ condition, errorMessage }) => [condition, errorMessage])) {
    if (!referencesIn(expression).some((reference) => resourceIn(reference)?.text === name.text)) continue;
    const detail = `A condition of ${name.text} cannot refer to it by name. In a postcondition, use self.`;
    content.report("Condition refers to its own resource", detail, expression.range);
  }
}

export function readLifecycle(
  block: Block | undefined,
  name: ResourceName,
  diagnostics: Diagnostic[],
  base?: Lifecycle,
): Lifecycle {
  if (!block) return base ?? DEFAULTS;
  const content = Content.closed(block.body, GRAMMAR, diagnostics);
  const preconditions = readConditions(content, "precondition", base?.preconditions);
  const postconditions = readConditions(content, "postcondition", base?.postconditions);
  checkSelfReferences([...preconditions, ...postconditions], name, content);

  if (name.mode !== "managed") {
    for (const argument of MANAGED_ONLY.flatMap((one) => content.attribute(one) ?? [])) {
      const detail = `"${argument.name}" applies only to a "resource" block.`;
      content.report("Unsupported lifecycle argument", detail, argument.nameRange);
    }
    for (const { range } of content.blocks("action_trigger"))
      content.report("Invalid action trigger", 'Only a "resource" block can trigger actions.', range);
    return { ...DEFAULTS, preconditions, postconditions };
  }
  const triggers = readTriggers(content);
  if (base && triggers[0]) {
    const detail = "As in Terraform, replace_triggered_by is taken only from the block that is overridden.";
    diagnostics.push(warning("No effect in an override file", detail, triggers[0].range));
  }
  const [actionTriggers, destroy] = [readActionTriggers(content), content.flag("destroy")];
  return {
    skipDestroy: destroy === undefined ? base?.skipDestroy : !destroy,
    actionTriggers: actionTriggers.length > 0 ? actionTriggers : base?.actionTriggers,
    createBeforeDestroy: content.flag("create_before_destroy") ?? base?.createBeforeDestroy,
    preventDestroy: content.flag("prevent_destroy") ?? base?.preventDestroy ?? false,
    ignoreChanges: readIgnoreChanges(content, base?.ignoreChanges ?? []),
    replaceTriggeredBy: base?.replaceTriggeredBy ?? triggers,
    preconditions,
    postconditions,
  };
}
