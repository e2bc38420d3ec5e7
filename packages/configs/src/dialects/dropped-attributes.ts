import { type Diagnostic, didYouMean, warning } from "@planwalk/diagnostics/internal";
import { asList, asPairs, type Expression } from "@planwalk/hcl/internal";
import type { Type } from "@planwalk/values";
import { keyName } from "../blocks/references.ts";
import type { ModuleNode } from "../model/config.ts";

function droppedIn(expression: Expression, type: Type, variable: string): Diagnostic[] {
  if (type.kind === "list" || type.kind === "set")
    return (asList(expression) ?? []).flatMap((item) => droppedIn(item, type.element, variable));
  return (asPairs(expression) ?? []).flatMap(({ key, value }) => {
    if (type.kind === "map") return droppedIn(value, type.element, variable);
    const name = keyName(key);
    if (type.kind !== "object" || name === undefined) return [];
    const wanted = type.attributes.get(name);
    if (wanted) return droppedIn(value, wanted, variable);
    const detail = `The type of "${variable}" has no "${name}" here.${didYouMean(name, type.attributes.keys())}`;
    return warning("An attribute is dropped", detail, key.range);
  });
}

/** An attribute that is written out for a variable whose type lacks it is most likely misspelled. */
export function checkDroppedAttributes({ call, module }: ModuleNode): Diagnostic[] {
  return [...module.variables.values()].flatMap(({ name, type, defaultExpression }) =>
    [defaultExpression, call?.arguments.get(name)?.expression].flatMap((one) =>
      one ? droppedIn(one, type, name) : [],
    ),
  );
}
