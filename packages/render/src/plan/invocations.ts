import type { Invocation, Plan } from "@planwalk/plans/internal";
import { isMapping, objectValue } from "@planwalk/values/internal";
import { compareValues, entriesOf } from "../diff/compare-value.ts";
import { printMembers } from "../diff/print.ts";
import { copiedSecrets } from "../secrets/passed-on.ts";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";

export function whenInvoked({ trigger, isDeferred }: Invocation): string {
  const cause = trigger ? ` (${trigger.event} of ${trigger.resource.text})` : "";
  return `${isDeferred ? "waits for a later round" : "will be invoked"}${cause}`;
}

export function printInvocations(plan: Plan, style: Style): string[] {
  return (plan.invocations ?? []).map((invocation) => {
    const { address } = invocation;
    const config = copiedSecrets(plan).mark(invocation.config);
    const given = [...entriesOf(config)].filter(([, value]) => value.kind !== "null");
    const shown = isMapping(config) && config.marks.length === 0 ? objectValue(given) : config;
    const member = { name: "config", diff: compareValues(shown, shown) };
    const body = printMembers([member], { ...style, full: true }, 0, { noun: "attribute", showsNull: false });
    return `  ${paint(style, "bold", escapeLine(`# ${address.text}`))} ${escapeLine(whenInvoked(invocation))}${body}\n`;
  });
}
