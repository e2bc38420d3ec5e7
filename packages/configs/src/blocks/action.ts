import { actionName } from "@planwalk/addrs/internal";
import { type Diagnostic, error } from "@planwalk/diagnostics";
import { asKeyword, asReference, type Expression } from "@planwalk/hcl/internal";
import { ACTION_EVENTS, type ActionEvent, type ActionTrigger } from "../model/action.ts";
import { Content } from "./content.ts";
import { readList } from "./references.ts";
import { fromLaterTerraform } from "./unsupported.ts";

export function readActionTriggers(lifecycle: Content): ActionTrigger[] {
  const { diagnostics } = lifecycle;
  return lifecycle.blocks("action_trigger").map(({ body }) => {
    const content = Content.closed(
      body,
      { required: ["events", "actions"], optional: ["condition", "on_failure"] },
      diagnostics,
    );
    const later = content.attribute("on_failure");
    if (later) diagnostics.push(fromLaterTerraform("on_failure", later.nameRange));
    const listed = (name: string) => {
      const list = content.expression(name);
      const items = readList(list, diagnostics);
      if (list && items.length === 0) content.report("Invalid action trigger", `"${name}" names nothing.`, list.range);
      return items;
    };
    return {
      condition: content.expression("condition"),
      events: readEvents(listed("events"), content),
      actions: listed("actions").flatMap((item) => readMention(item, content)),
    };
  });
}

function readEvents(items: readonly Expression[], content: Content): ActionEvent[] {
  const events: ActionEvent[] = [];
  for (const item of items) {
    const word = asKeyword(item);
    const event = ACTION_EVENTS.find((one) => one === word);
    if (word === "before_destroy" || word === "after_destroy")
      content.diagnostics.push(fromLaterTerraform(word, item.range));
    else if (!event || events.includes(event))
      content.report(
        "Invalid action trigger",
        `The events are ${ACTION_EVENTS.join(", ")}, each at most once.`,
        item.range,
      );
    else events.push(event);
  }
  return events;
}

function readMention(item: Expression, content: Content): ActionTrigger["actions"] {
  const reference = asReference(item);
  const [type, name, index, surplus] = reference?.root === "action" ? reference.steps : [];
  if (type?.kind === "attribute" && name?.kind === "attribute" && index?.kind !== "attribute" && !surplus)
    return [
      {
        name: actionName(type.name, name.name),
        key: index?.kind === "index" ? index.key : undefined,
        range: item.range,
      },
    ];
  content.report(
    "Invalid action trigger",
    "Each item names an action of this module: action.TYPE.NAME, with a key if it repeats.",
    item.range,
  );
  return [];
}

export function checkTriggeredActions(
  triggers: readonly ActionTrigger[],
  declared: ReadonlyMap<string, unknown>,
): Diagnostic[] {
  return triggers
    .flatMap(({ actions }) => actions.filter(({ name }) => !declared.has(name.text)))
    .map(({ name, range }) => error("Undeclared action", `This module does not declare ${name.text}.`, range));
}
