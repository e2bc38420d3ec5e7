import type { InstanceAddress, InstanceKey } from "@planwalk/addrs";
import type { ActionEvent, ActionTrigger } from "@planwalk/configs/internal";
import { error, FAILED, type OrFailed, type Range } from "@planwalk/diagnostics/internal";
import { evaluateAt, type Site } from "@planwalk/eval/internal";
import { type Expression, referencesIn } from "@planwalk/hcl/internal";
import { type Action, type Firing, isReplace } from "@planwalk/plans/internal";
import { boolType, convert, Numbers } from "@planwalk/values/internal";

export interface Mention {
  readonly trigger: Firing;
  readonly action: ActionTrigger["actions"][number];
  readonly key: InstanceKey;
}

/** Rule: a replacement is a create. Nothing else but an update fires anything. */
export function eventsOf(action: Action): readonly ActionEvent[] {
  if (action === "create" || isReplace(action)) return ["before_create", "after_create"];
  return action === "update" ? ["before_update", "after_update"] : [];
}

/** What an event of one instance fires, in the order of its blocks and their lists. */
export async function mentionsFired(
  site: Site,
  triggers: readonly ActionTrigger[],
  { resource, event }: { readonly resource: InstanceAddress; readonly event: ActionEvent },
): Promise<OrFailed<Mention[]>> {
  const mentions: Mention[] = [];
  for (const [block, { events, condition, actions }] of triggers.entries()) {
    const verdict = events.includes(event) ? await decide(site, events, condition) : "skips";
    if (verdict === FAILED) return FAILED;
    for (const [index, action] of verdict === "fires" ? actions.entries() : []) {
      const key = action.key && (await keyIn(site, action.key));
      if (key === FAILED) return FAILED;
      mentions.push({ trigger: { resource, event, block, index }, action, key });
    }
  }
  return mentions;
}

function refuse(site: Site, detail: string, range: Range): typeof FAILED {
  return site.reporter.fail(error("Invalid action trigger", detail, range));
}

async function decide(
  site: Site,
  events: readonly ActionEvent[],
  condition: Expression | undefined,
): Promise<OrFailed<"fires" | "skips">> {
  if (!condition) return "fires";
  const barred = events.some((event) => event.startsWith("before")) ? ["self", "count", "each"] : ["self"];
  const misuse = referencesIn(condition).find(({ root }) => barred.includes(root));
  if (misuse) return refuse(site, "No condition can use self, nor count or each beside a before event.", misuse.range);
  const evaluated = await evaluateAt(site, condition);
  if (!evaluated) return FAILED;
  const converted = convert(evaluated.value, boolType);
  if (converted.ok && converted.value.kind === "null") return "skips";
  if (converted.ok && converted.value.kind === "bool") return converted.value.value ? "fires" : "skips";
  return refuse(site, "A condition must be true or false, and known in the plan.", condition.range);
}

async function keyIn(site: Site, expression: Expression): Promise<OrFailed<string | number>> {
  const evaluated = await evaluateAt(site, expression);
  if (!evaluated) return FAILED;
  const { value } = evaluated;
  if (value.marks.length === 0 && value.kind === "string") return value.value;
  if (value.marks.length === 0 && value.kind === "number") return Numbers.toDouble(value.value);
  return refuse(
    site,
    "The key of an action is a string or a number that is known in the plan, and no secret.",
    expression.range,
  );
}
