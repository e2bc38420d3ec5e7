import type { Reference } from "@planwalk/hcl";
import type { Repeatable } from "../model/module.ts";
import type { Content } from "./content.ts";
import { readList, readStaticReference, withoutLegacyQuotes } from "./references.ts";

export const REPETITION_ARGUMENTS = ["count", "for_each", "depends_on"] as const;

export function readDependsOn(content: Content, base?: Pick<Repeatable, "dependsOn">): readonly Reference[] {
  const { diagnostics } = content;
  const references = readList(content.attribute("depends_on")?.expression, diagnostics).flatMap(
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
  return { count, forEach, dependsOn: readDependsOn(content, base) };
}
