import type { InstanceAddress } from "@planwalk/addrs";
import { type Diagnostic, error, formatPlace, hasErrors } from "@planwalk/diagnostics";
import type { Change, Plan } from "@planwalk/plans";

/** How to plan, approve and apply one round. */
export interface ConvergeOptions {
  /** Plans against the state that the last round left. Rounds count from 1. */
  plan(
    round: number,
    replace: readonly InstanceAddress[],
  ): Promise<{ readonly plan: Plan | undefined; readonly diagnostics: readonly Diagnostic[] }>;
  approve?(plan: Plan, round: number): boolean | Promise<boolean>;
  apply(plan: Plan, round: number): Promise<{ readonly diagnostics: readonly Diagnostic[] }>;
  readonly replace?: readonly InstanceAddress[];
  /** Default 10. */
  readonly maxRounds?: number;
}

/** How a run ended, and after how many rounds. */
export interface ConvergeResult {
  /** `deferred`: it gave up while something was still deferred. */
  readonly status: "complete" | "deferred" | "declined" | "failed";
  readonly rounds: number;
  /** Only why it gave up. Those of planning and applying are the caller's already. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Plans and applies until nothing is deferred. */
export async function converge(options: ConvergeOptions): Promise<ConvergeResult> {
  const { maxRounds = 10 } = options;
  const changed = new Set<string>();
  let replace = options.replace ?? [];
  let wasDeferred: ReadonlySet<string> = new Set();
  for (let rounds = 1; ; rounds++) {
    const end = (status: ConvergeResult["status"], ...diagnostics: Diagnostic[]) => ({ status, rounds, diagnostics });
    const { plan, diagnostics } = await options.plan(rounds, replace);
    if (!plan || hasErrors(diagnostics)) return end("failed");

    const deferred = deferredIn(plan);
    const changing = plan.changes.filter((change) => doesSomething(change)).map(objectKey);
    const makesProgress =
      changing.some((key) => !changed.has(key)) || [...wasDeferred].some((key) => !deferred.has(key));
    if (deferred.size > 0 && !makesProgress)
      return end("deferred", gaveUp(plan, "Another round would make nothing more known"));
    if (options.approve && !(await options.approve(plan, rounds))) return end("declined");
    if (hasErrors((await options.apply(plan, rounds)).diagnostics)) return end("failed");
    if (deferred.size === 0) return end("complete");
    if (rounds >= maxRounds)
      return end("deferred", gaveUp(plan, `Still not complete after ${maxRounds} round${maxRounds === 1 ? "" : "s"}`));

    for (const key of changing) changed.add(key);
    const planned = new Set(plan.changes.map(objectKey));
    replace = [...replace.filter(({ text }) => !planned.has(text)), ...plan.owedReplacements];
    wasDeferred = deferred;
  }
}

function objectKey({ address, deposedKey }: Change): string {
  return deposedKey === undefined ? address.text : `${address.text} (deposed)`;
}

function deferredIn(plan: Plan): Set<string> {
  const keys = [
    ...plan.deferred.map(({ change }) => objectKey(change)),
    ...plan.deferredModules.map(({ address }) => address.text),
  ];
  // An ephemeral deferral is never listed, and shows only in that the plan is not complete.
  return new Set(keys.length === 0 && !plan.complete && plan.targets.length === 0 ? ["ephemeral"] : keys);
}

function gaveUp(plan: Plan, summary: string): Diagnostic {
  const causes = new Set([...plan.deferred, ...plan.deferredModules].flatMap((deferred) => deferred.causes));
  const lines = Array.from(causes, ({ subject, range, unknowns }) => {
    return `\n  ${subject}${range ? ` (${formatPlace(range)})` : ""}${unknowns.length > 0 ? ` needs ${unknowns.join(", ")}` : ""}`;
  });
  const hint = "A value that is unknown in every plan, such as one made from timestamp(), never becomes known.";
  return error(
    summary,
    `Changes are still deferred.${lines.length > 0 ? ` They wait for:${[...new Set(lines)].join("")}` : ""}\n${hint}`,
  );
}

export function doesSomething({ action, address, previousAddress, importing }: Change): boolean {
  return action !== "no-op" || importing !== undefined || address.text !== previousAddress.text;
}
