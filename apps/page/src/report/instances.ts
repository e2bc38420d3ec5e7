import { compareInstances, formatKey } from "@planwalk/addrs/internal";
import type { Explainer } from "@planwalk/explain";
import type { Action, Change, Plan } from "@planwalk/plans/internal";
import { escapeLine, type PlanNotes, printChange, shownChanges } from "@planwalk/render/internal";
import type { Contents, Status } from "./report.ts";

/** An explainer, or a workspace's plan. */
export interface Answers {
  whyEach(addresses: readonly string[]): Promise<Awaited<ReturnType<Explainer["whyEach"]>> | undefined>;
  readonly notes: PlanNotes | undefined;
}

const BY_ACTION: Record<Action, Status> = {
  "no-op": "unchanged",
  create: "create",
  read: "read",
  update: "update",
  delete: "destroy",
  forget: "forget",
  "delete-then-create": "replace",
  "create-then-delete": "replace",
  "create-then-forget": "replace",
};

function statusOf({ action, importing, address, previousAddress }: Change): Status {
  if (action !== "no-op") return BY_ACTION[action];
  return importing ? "import" : previousAddress.text === address.text ? "unchanged" : "move";
}

export function nameOf({ address, deposedKey }: Change): string {
  return escapeLine(deposedKey === undefined ? address.text : `${address.text} (deposed ${deposedKey})`);
}

function keysOf({ address }: Change): string {
  return escapeLine([...address.module.steps, address].map(({ key }) => formatKey(key)).join(""));
}

/** Planned and deferred alike, in address order. The first `most` get their diff and their causes. */
export async function describeInstances(
  plan: Plan,
  answers: Answers,
  most = Infinity,
): Promise<Omit<Contents, "edges">> {
  const all = [
    ...plan.changes.map((change) => ({ change, status: statusOf(change) })),
    ...plan.deferred.map(({ change }) => ({ change, status: "deferred" as const })),
  ].sort((a, b) => compareInstances(a.change.address, b.change.address));
  const shown = new Set(shownChanges(plan));
  // An address stands for its current object, so it cannot explain a deposed one.
  const isExplained = ({ change, status }: (typeof all)[number]) =>
    status !== "unchanged" && change.deposedKey === undefined;
  const why = await answers.whyEach(
    all
      .slice(0, most)
      .filter(isExplained)
      .map(({ change }) => change.address.text),
  );
  const instances = all.map((one, index) => {
    const { change, status } = one;
    const { text, configText, module } = change.address;
    const hasDiff = index < most && shown.has(change);
    return {
      address: nameOf(change),
      status,
      block: configText,
      calls: module.steps.map(({ name }) => name),
      keys: keysOf(change),
      diff: hasDiff ? printChange(change, plan, { color: true }, answers.notes?.unknowns.get(text), []) : undefined,
      why: isExplained(one) ? why?.starts.get(text) : undefined,
    };
  });
  return { instances, links: why?.links ?? [] };
}
