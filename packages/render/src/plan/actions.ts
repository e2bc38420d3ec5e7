import type { Action, ActionReason, Change } from "@planwalk/plans/internal";
import { PHRASES } from "../phrases.ts";
import { paint, type Style } from "../text/style.ts";

interface ActionWords {
  readonly sign: string;
  /** For the legend. */
  readonly meaning: string;
  /** Follows the address. */
  readonly prospect: string;
}

export const ACTIONS: Record<Action, ActionWords> = {
  "no-op": { sign: "", meaning: "no change", prospect: "will not change" },
  create: { sign: "+", meaning: "create", prospect: PHRASES.created },
  update: { sign: "~", meaning: "update in place", prospect: PHRASES.updated },
  delete: { sign: "-", meaning: "destroy", prospect: PHRASES.destroyed },
  "delete-then-create": { sign: "-/+", meaning: "replace, destroying first", prospect: PHRASES.replaced },
  "create-then-delete": { sign: "+/-", meaning: "replace, creating first", prospect: PHRASES.replaced },
  "create-then-forget": { sign: "+/.", meaning: "replace, and forget the old object", prospect: PHRASES.replaced },
  read: { sign: "<=", meaning: "read", prospect: "will be read during apply" },
  forget: { sign: ".", meaning: "forget", prospect: "will be forgotten: it leaves the state, but is not destroyed" },
};

const SIGN_TINTS = { "+": "green", "-": "red", ".": "red", "~": "yellow", "<=": "cyan" } as const;

/** Three columns wide. */
export function signOf(action: Action, style: Style): string {
  const sign = ACTIONS[action].sign.padStart(3);
  if (!style.color) return sign;
  return sign.replace(/<=|[-+.~]/g, (part) => paint(style, SIGN_TINTS[part as keyof typeof SIGN_TINTS], part));
}

function repetitionMismatch({ address }: Change): string {
  if (address.key === undefined) return "its block now has count or for_each";
  return `its block does not have ${typeof address.key === "number" ? "count" : "for_each"}`;
}

const REASONS: Record<ActionReason, (change: Change) => string | undefined> = {
  replace_because_tainted: () => "it is tainted",
  replace_because_cannot_update: () => undefined,
  replace_by_request: () => "-replace asks for it",
  replace_by_triggers: () => "something in its replace_triggered_by changes",
  delete_because_no_resource_config: ({ address }) => `the configuration no longer has ${address.resource.text}`,
  delete_because_no_module: ({ address }) => `the configuration no longer has ${address.module.text}`,
  delete_because_enabled_false: () => "its block has enabled = false",
  delete_because_wrong_repetition: repetitionMismatch,
  delete_because_count_index: () => "count no longer reaches its index",
  delete_because_each_key: () => "for_each no longer has its key",
  delete_because_no_move_target: () => "it was moved to an address that the configuration does not have",
  read_because_config_unknown: () => "some of its arguments are not known yet",
  read_because_dependency_pending: () => "something that it depends on is about to change",
  read_because_check_nested: () => "its check block looks again after the changes",
};

export function reasonOf(change: Change): string | undefined {
  return change.reason && REASONS[change.reason](change);
}

export { destroys } from "@planwalk/plans/internal";
