import { type Change, isReplace, objectsAtStake, type Plan } from "@planwalk/plans/internal";
import { bytesOfText } from "@planwalk/values/internal";
import { escapeLine } from "../text/escape.ts";
import { ACTIONS, destroys, reasonOf } from "./actions.ts";
import { hasMoved, shownChanges, subjectOf } from "./change.ts";
import { groupByCause } from "./deferred.ts";
import { whenInvoked } from "./invocations.ts";
import { summary, unread } from "./overview.ts";

/** GitHub takes 65,536 characters in a comment. The rest is for what a pipeline adds. */
const MOST_BYTES = 60_000;
/** What a section may count on, however long those before it are. */
const RESERVED_BYTES = 5000;
/** For a section's heading, its fence and the note on what is left out. */
const FRAME_BYTES = 250;
const LONGEST_LINE = 500;
const MOST_UNDER_A_CAUSE = 20;

interface Section {
  readonly title: string;
  /** Each starts with a sign, so none can close the fence that keeps users' text from being read as Markdown. */
  readonly lines: readonly string[];
}

/** A summary for a pull request, with what is lost first. It shows addresses and reasons, and never a value. */
export function renderPlanMarkdown(plan: Plan): string {
  const sections = sectionsOf(plan).filter(({ lines }) => lines.length > 0);
  const counts = summary(plan, { color: false }).replace(/^(\w+:)(.*)\n/gm, "**$1**$2\n\n");
  const isIdle =
    sections.length === 0 && !plan.applyable && !plan.errored && (plan.complete || plan.targets.length > 0);
  let text = [
    plan.errored ? "**Planning failed.** This plan is not whole, and cannot be applied.\n\n" : "",
    isIdle ? "**No changes.**\n\n" : counts,
    plan.targets.length > 0 ? "Only the targets were looked at.\n\n" : "",
    ...unread(plan).map((line) => `${line}\n`),
  ].join("");
  for (const [index, section] of sections.entries()) {
    const reserved = RESERVED_BYTES * (sections.length - index - 1);
    text += printSection(section, MOST_BYTES - bytesOfText(text).length - reserved);
  }
  return text.slice(0, -1);
}

function sectionsOf(plan: Plan): Section[] {
  const changes = shownChanges(plan);
  const among = (isWanted: (change: Change) => boolean) => changes.filter(isWanted).map(changeLine);
  const addresses = (list: readonly { readonly text: string }[]) => list.map(({ text }) => `! ${escapeLine(text)}`);
  const outputs = plan.outputs.filter(({ action }) => action !== "no-op");
  return [
    { title: "Destroyed or replaced", lines: among(({ action }) => destroys(action)) },
    { title: "At stake in a later round", lines: addresses([...objectsAtStake(plan), ...plan.owedReplacements]) },
    { title: "Forgotten, and left as they are", lines: among(({ action }) => action.endsWith("forget")) },
    { title: "Deferred to a later round", lines: [...groupByCause(plan)].flatMap(deferredLines) },
    { title: "Updated", lines: among(({ action }) => action === "update") },
    { title: "Created", lines: among(({ action }) => action === "create") },
    {
      title: "Actions",
      lines: (plan.invocations ?? []).map((one) => escapeLine(`! ${one.address.text} ${whenInvoked(one)}`)),
    },
    { title: "Imported, moved or read", lines: among(({ action }) => action === "no-op" || action === "read") },
    {
      title: "Changed outside Planwalk",
      lines: plan.mode === "refresh-only" ? plan.drift.map((change) => `! ${subjectOf(change)}`) : [],
    },
    { title: "Outputs", lines: outputs.map(({ name, action }) => `${ACTIONS[action].sign} ${escapeLine(name)}`) },
  ];
}

function changeLine(change: Change): string {
  const { action, importing, previousAddress } = change;
  const reason = reasonOf(change);
  const notes = [
    isReplace(action) && ACTIONS[action].meaning,
    reason && `because ${reason}`,
    importing && "imported",
    hasMoved(change) && `moved from ${previousAddress.text}`,
  ].filter(Boolean);
  return `${ACTIONS[action].sign || "="} ${subjectOf(change)}${notes.length > 0 ? escapeLine(` (${notes.join("; ")})`) : ""}`;
}

function deferredLines([cause, waiting]: readonly [string, ReadonlySet<string>]): string[] {
  const listed = [...waiting].slice(0, MOST_UNDER_A_CAUSE).map((line) => `?   ${line}`);
  const rest = waiting.size - listed.length;
  return [`# ${cause}:`, ...listed, ...(rest > 0 ? [`?   and ${rest} more`] : [])];
}

function printSection({ title, lines }: Section, room: number): string {
  const shown: string[] = [];
  let left = room - FRAME_BYTES;
  for (const line of lines) {
    const short = line.length > LONGEST_LINE ? `${[...line].slice(0, LONGEST_LINE).join("")}…` : line;
    left -= bytesOfText(short).length + 1;
    if (left < 0) break;
    shown.push(short);
  }
  const rest = lines.length - shown.length;
  const note =
    rest > 0 ? `**And ${rest} more lines,** which do not fit here. \`planwalk show\` prints the whole plan.\n\n` : "";
  return `### ${title}\n\n\`\`\`diff\n${shown.join("\n")}\n\`\`\`\n\n${note}`;
}
