import type { InstanceAddress } from "@planwalk/addrs";
import type { Cause } from "@planwalk/deferring";
import { formatPlace } from "@planwalk/diagnostics";
import { emptyDeferredModules, objectsAtStake, type Plan } from "@planwalk/plans/internal";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style, wrap } from "../text/style.ts";
import { ACTIONS } from "./actions.ts";
import { subjectOf } from "./change.ts";

// A cause may hold up thousands of instances; plan JSON lists them all.
const MOST_LISTED = 20;
const MOST_UNKNOWNS = 4;
const UNEXPANDED = "instances not known yet";

function needs({ unknowns }: Cause): string {
  const [first, ...others] = unknowns;
  if (first === undefined) return "needs a value that is known after apply";
  if (others.length === 0) return `needs ${first}, which is known after apply`;
  const named = unknowns.length > MOST_UNKNOWNS ? unknowns.slice(0, MOST_UNKNOWNS - 1) : unknowns.slice(0, -1);
  const last = unknowns.length > MOST_UNKNOWNS ? `${unknowns.length - named.length} more` : unknowns.at(-1);
  return `needs ${named.join(", ")} and ${last}, which are known after apply`;
}

/** One sentence, without its full stop, on why something is deferred. */
function describeCause(cause: Cause): string {
  const place = cause.range ? ` at ${formatPlace(cause.range)}` : "";
  switch (cause.kind) {
    case "count":
    case "for_each":
    case "enabled":
      return escapeLine(`${cause.kind}${place || ` of ${cause.subject}`} ${needs(cause)}`);
    case "provider_config":
      return escapeLine(`The provider configuration${place || ` for ${cause.subject}`} ${needs(cause)}`);
    case "import_id":
      return escapeLine(`The import of ${cause.subject}${place} ${needs(cause)}`);
    case "provider":
      return escapeLine(`The provider of ${cause.subject}${place} asked for more time`);
    case "failure":
      return escapeLine(
        `${cause.subject}${place} fails for now, which a pending change may cure. Its provider says "${cause.words?.replace(/\s+/g, " ")}"`,
      );
    case "drift":
      return escapeLine(`${cause.subject}${place} is not as the state had it`);
    case "external":
      return escapeLine(`${cause.subject || "Something outside this configuration"}${place} is not finished yet`);
  }
}

/** The lines that wait under each sentence. Something with two causes is under both. */
export function groupByCause(plan: Plan): Map<string, Set<string>> {
  const groups = new Map<string, Set<string>>();
  const sentences = new Map<Cause, string>();
  const file = (line: string, causes: readonly Cause[]) => {
    for (const cause of causes.length > 0 ? causes : [undefined]) {
      const sentence = cause ? (sentences.get(cause) ?? describeCause(cause)) : "Something earlier is deferred";
      if (cause) sentences.set(cause, sentence);
      groups.set(sentence, (groups.get(sentence) ?? new Set<string>()).add(line));
    }
  };
  for (const { change, reason, causes } of plan.deferred) {
    const expected = change.action === "no-op" ? "no change so far" : ACTIONS[change.action].meaning;
    file(`${subjectOf(change)} (${reason === "instance_count_unknown" ? UNEXPANDED : expected})`, causes);
  }
  for (const { address, causes } of emptyDeferredModules(plan)) {
    file(`${escapeLine(address.text)} (${UNEXPANDED})`, causes);
  }
  return groups;
}

/** One paragraph for each root cause. */
export function printDeferred(plan: Plan, style: Style): string[] {
  return [...groupByCause(plan)].map(([sentence, waiting]) => {
    const who = waiting.size === 1 ? "this waits" : `these ${waiting.size} wait`;
    const heading = wrap(`${sentence}; ${who} for it:`, style.width && style.width - 2).map((line) => `  ${line}\n`);
    const listed = [...waiting].slice(0, MOST_LISTED).map((line) => `      ${paint(style, "magenta", "?")} ${line}\n`);
    const rest = waiting.size - listed.length;
    return heading.join("") + listed.join("") + (rest > 0 ? `        and ${rest} more\n` : "");
  });
}

/** Each is named, however many there are: this is all the notice that a reviewer of this round gets. */
export function printAtStake(plan: Plan, style: Style): string[] {
  const list = (addresses: readonly InstanceAddress[], heading: string) => {
    const lines = addresses.map(({ text }) => `      ${paint(style, "red", "!")} ${escapeLine(text)}\n`);
    return lines.length > 0 ? [`  ${heading}\n${lines.join("")}`] : [];
  };
  return [
    ...list(objectsAtStake(plan), "At stake: these exist, and a later round may destroy or replace them:"),
    ...list(
      plan.owedReplacements,
      "These will be tainted when their trigger is applied, so that a later round replaces them:",
    ),
  ];
}
