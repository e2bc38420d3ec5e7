import type { Reference } from "@planwalk/hcl";
import type { Repeatable } from "../model/module.ts";
import type { Content } from "./content.ts";
import { readList, readStaticReference, resourceIn, withoutLegacyQuotes } from "./references.ts";

export const REPETITION_ARGUMENTS = ["count", "for_each", "depends_on"] as const;

/** Whether a reference goes on into the value of the thing that it names. A module's output is a thing of its own. */
function reachesInside(reference: Reference): boolean {
  const resource = resourceIn(reference);
  const isModule = reference.root === "module";
  const rest = resource?.rest ?? reference.steps.slice(1);
  const keys = (resource || isModule) && rest[0]?.kind === "index" ? 1 : 0;
  return rest.length > keys + (isModule ? 1 : 0);
}

export function readDependsOn(content: Content, base?: Pick<Repeatable, "dependsOn">): readonly Reference[] {
  const { diagnostics } = content;
  const references = readList(content.expression("depends_on"), diagnostics).flatMap(
    (item) => readStaticReference(withoutLegacyQuotes(item, diagnostics), diagnostics) ?? [],
  );
  if (base && references[0]) {
    content.report("Cannot override depends_on", "Set it in the block that this one overrides.", references[0].range);
  }
  return base?.dependsOn ?? references;
}

export function readRepetition(content: Content, base?: Repeatable): Repeatable {
  const ownCount = content.attribute("count");
  const ownForEach = content.attribute("for_each");
  if (ownCount && ownForEach) {
    content.report("Both count and for_each are set", "A block repeats in one way: remove one.", ownForEach.nameRange);
  }
  const count = ownCount?.expression ?? base?.count;
  // An override can bring the two together, and then count wins.
  const forEach = count ? undefined : (ownForEach?.expression ?? base?.forEach);
  const dependsOn = readDependsOn(content, base);
  // Terraform holds resources and module calls to this, but not outputs.
  for (const { range } of dependsOn.filter(reachesInside)) {
    content.report("Invalid depends_on item", "Name the whole resource or other object, without an attribute.", range);
  }
  return { count, forEach, dependsOn };
}
