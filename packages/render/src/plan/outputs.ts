import type { OutputChange, Plan } from "@planwalk/plans/internal";
import { markedValue } from "@planwalk/states/internal";
import type { SecretTexts } from "@planwalk/values/internal";
import { compareStrings, type Value } from "@planwalk/values/internal";
import { compareValues, unlessNull } from "../diff/compare-value.ts";
import { printMembers } from "../diff/print.ts";
import type { Member } from "../diff/tree.ts";
import { copiedSecrets } from "../secrets/passed-on.ts";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";

function toMember(output: OutputChange, copied: SecretTexts): Member[] {
  const side = (value: Value, sensitive: boolean) => unlessNull(copied.mark(markedValue({ value, sensitive })));
  const before = side(output.before, output.wasSensitive);
  const after = side(output.after, output.sensitive);
  if (output.action === "no-op" || (!before && !after)) return [];
  const diff = compareValues(before, after);
  // A change of type alone, from a tuple to a list say, does not show in the values.
  return [{ name: escapeLine(output.name), diff: diff.edit === "keep" ? { ...diff, edit: "update" } : diff }];
}

/** One paragraph on the outputs that change, if any do: those that wait for a deferral, or the others. */
export function printOutputs(plan: Plan, heading: string, { deferred }: { deferred: boolean }, style: Style): string[] {
  const members = plan.outputs
    .filter((output) => output.deferred === deferred)
    .sort((a, b) => compareStrings(a.name, b.name))
    .flatMap((output) => toMember(output, copiedSecrets(plan)));
  const lines = printMembers(members, { ...style, full: false }, 0, { noun: "output", showsNull: true });
  return lines === "" ? [] : [`${paint(style, "bold", heading)}${lines}\n`];
}
