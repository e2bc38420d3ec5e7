import type { ComponentAddress } from "@planwalk/addrs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { type Plan, reportedChanges } from "@planwalk/plans/internal";
import type { SchemaLookup, State, StoredOutput } from "@planwalk/states";
import { sortedByKey } from "@planwalk/values/internal";
import { PHRASES } from "./phrases.ts";
import { printChanges } from "./plan/change.ts";
import { printAtStake, printDeferred } from "./plan/deferred.ts";
import { printDrift } from "./plan/drift.ts";
import { printInvocations } from "./plan/invocations.ts";
import { NO_NOTES, type PlanNotes } from "./plan/notes.ts";
import { printOutputs } from "./plan/outputs.ts";
import { legend, recap, remarks, summary, unread, unverified } from "./plan/overview.ts";
import { printRenames } from "./plan/renames.ts";
import { shareSecrets } from "./secrets/passed-on.ts";
import { storedSecrets, withSecretsMarked } from "./secrets/stored.ts";
import { paragraphsHiding } from "./state.ts";
import { escapeLine } from "./text/escape.ts";
import { counted, paint, type Style } from "./text/style.ts";
import { renderOutputs } from "./value.ts";

const FATES = {
  create: "will be created",
  update: "will be updated",
  read: "will be refreshed",
  delete: "will be destroyed",
  forget: "will be forgotten, and its objects left as they are",
} as const;

interface ShownComponent {
  readonly address: ComponentAddress;
  readonly action: keyof typeof FATES;
  readonly plan: Plan;
  readonly heldBy?: string | undefined;
}

export interface ShownStackPlan {
  /** The stack's outputs and verdicts, with the changes of all its components. */
  readonly whole: Plan;
  readonly components: readonly ShownComponent[];
  readonly moves?: readonly { readonly from: string; readonly to: string }[] | undefined;
  readonly unexpanded: readonly { address: string; place: string; unknowns: readonly string[]; defers: boolean }[];
}

/** Nothing for a component in which nothing happens. */
function printComponent({ address, action, plan, heldBy }: ShownComponent, style: Style, notes: PlanNotes): string[] {
  const titled = (title: string, parts: readonly string[]) => (parts.length > 0 ? [`${title}\n`, ...parts] : []);
  const body = [
    ...titled("Changed outside Planwalk:", printDrift(plan, style)),
    ...printChanges(plan, style, notes, `${address.text}.`),
    ...printInvocations(plan, style),
    ...printRenames(plan, style),
    ...titled("Deferred:", [...printDeferred(plan, style), ...printAtStake(plan, style)]),
    ...unverified(plan, style),
  ];
  if (body.length === 0 && plan.complete && (action === "update" || action === "read")) return [];
  const fate = heldBy === undefined ? FATES[action] : `waits for ${heldBy}`;
  const note = plan.errored ? ", but could not be planned" : heldBy === undefined && !plan.complete ? ", in part" : "";
  return [`${paint(style, "bold", escapeLine(`== ${address.text} ${fate}${note}`))}\n`, ...body];
}

/** A plan for a person to review, grouped by component. Addresses under a heading are those inside its module. */
export function renderStackPlan(plan: ShownStackPlan, style: Style, notes: PlanNotes = NO_NOTES): string {
  return stackPlanParagraphs(plan, style, notes).join("\n");
}

/** A stack's plan in parts, which together may be too long for one string. */
export function stackPlanParagraphs(
  { whole, components, unexpanded, moves = [] }: ShownStackPlan,
  style: Style,
  notes: PlanNotes = NO_NOTES,
): string[] {
  shareSecrets([whole, ...components.map(({ plan }) => plan)]);
  const groups = components.map((component) => printComponent(component, style, notes));
  const unchanged = groups.filter((group) => group.length === 0).length;
  const waiting = unexpanded
    .filter(({ defers }) => defers)
    .map(({ address, place, unknowns }) => {
      const needs = unknowns.join(", ") || "a value that is not known yet";
      return `${escapeLine(`The for_each of ${address} (${place}) needs ${needs}.`)}\n`;
    });
  const isIdle = !whole.applyable && whole.complete;
  return [
    ...legend(reportedChanges(whole), style),
    ...(moves.length > 0 ? [moves.map(({ from, to }) => `${escapeLine(`${from} moves to ${to}`)}\n`).join("")] : []),
    ...groups.flat(),
    ...waiting,
    ...(unchanged > 0 && !isIdle ? [`No changes in ${counted(unchanged, "component instance")}.\n`] : []),
    isIdle ? `${paint(style, "green", PHRASES.noChanges)} No component has anything to do.\n` : summary(whole, style),
    ...printOutputs(whole, PHRASES.outputChanges, { deferred: false }, style),
    ...printOutputs(whole, "Outputs that wait for a later round:", { deferred: true }, style),
    ...(whole.errored ? ["The stack could not be planned in full, so none of this can be applied.\n"] : []),
    ...unread(whole),
    ...remarks(notes, style),
    ...recap(whole, style),
  ];
}

interface ShownStackState {
  readonly components: ReadonlyMap<string, { readonly state: State }>;
  readonly outputs: ReadonlyMap<string, StoredOutput>;
}

/** A deployment's state, component by component. */
export function renderStackState(stack: ShownStackState, schemas: SchemaLookup, style: Style): Outcome<string> {
  const paragraphs = stackStateParagraphs(stack, schemas, style);
  return paragraphs.ok ? ok(paragraphs.value.join("\n")) : paragraphs;
}

/** A deployment's state in parts, which together may be too long for one string. */
export function stackStateParagraphs(stack: ShownStackState, schemas: SchemaLookup, style: Style): Outcome<string[]> {
  const heading = (text: string) => `${paint(style, "bold", escapeLine(`== ${text}`))}\n`;
  const states = Array.from(stack.components.values(), ({ state }) => state);
  const secrets = storedSecrets(states, schemas);
  const parts: string[][] = [];
  for (const [address, { state }] of sortedByKey(stack.components)) {
    const text = paragraphsHiding(secrets, state, schemas, style);
    if (!text.ok) return text;
    parts.push([heading(address)], text.value);
  }
  if (stack.outputs.size > 0)
    parts.push([heading("Outputs of the stack"), renderOutputs(withSecretsMarked(stack.outputs, states))]);
  return ok(parts.length > 0 ? parts.flat() : ["The state is empty: it has no components and no outputs.\n"]);
}
