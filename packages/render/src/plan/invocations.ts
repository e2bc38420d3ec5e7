import type { Invocation, Plan } from "@planwalk/plans/internal";
import { isMapping, objectValue } from "@planwalk/values/internal";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { renderValue } from "../value.ts";

export function whenInvoked({ trigger, isDeferred }: Invocation): string {
  const cause = trigger ? ` (${trigger.event} of ${trigger.resource.text})` : "";
  return `${isDeferred ? "waits for a later round" : "will be invoked"}${cause}`;
}

export function printInvocations({ invocations = [] }: Plan, style: Style): string[] {
  return invocations.map((invocation) => {
    const { address, config } = invocation;
    const given = objectValue(
      [...(isMapping(config) ? config.entries : [])].filter(([, value]) => value.kind !== "null"),
    );
    const body = renderValue(config.marks.length > 0 ? config : given).replaceAll("\n", "\n    ");
    return `  ${paint(style, "bold", escapeLine(`# ${address.text}`))} ${escapeLine(whenInvoked(invocation))}\n    config ${body}\n`;
  });
}
