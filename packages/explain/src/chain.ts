import { positionAt, type Range } from "@planwalk/diagnostics/internal";
import { reachable } from "@planwalk/eval/internal";
import type { JsonObject } from "@planwalk/values";

/** One step from a change towards its causes. No link holds a value. */
export interface Link {
  /**
   * `change`, `argument`, `value` (a local, an output or a module's variable), `expansion` and `deferral` lead on. The others
   * are root causes.
   */
  readonly kind: LinkKind;
  /** The address of the instance, attribute or named value. */
  readonly subject: string;
  /** A sentence that starts with the subject. */
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  /** Indexes into the same list of links. */
  readonly because: readonly number[];
}

export type LinkKind =
  | "change"
  | "argument"
  | "value"
  | "expansion"
  | "deferral"
  | "edit"
  | "variable"
  | "data"
  | "function"
  | "drift"
  | "taint"
  | "trigger"
  | "request"
  | "provider";

/** Why something happens. The first link is about what was asked, and a cause that many share is listed once. */
export interface Why {
  readonly address: string;
  readonly links: readonly Link[];
}

/** A link while the chain is being found. */
export interface Reason extends Pick<Link, "kind" | "subject"> {
  readonly words: string;
  readonly range?: Range | undefined;
  readonly because?: readonly Reason[];
}

export function listed(firsts: readonly Reason[]): { links: Link[]; indexes: ReadonlyMap<Reason, number> } {
  const reasons = [...reachable(firsts, ({ because = [] }) => because)];
  const indexes = new Map(reasons.map((reason, index) => [reason, index]));
  const links = reasons.map(({ kind, subject, words, range, because = [] }) => ({
    kind,
    subject,
    message: `${subject} ${words}`.trimEnd(),
    ...(range && { file: range.file.name, line: positionAt(range.file, range.start).line }),
    because: [...new Set(because)].flatMap((reason) => indexes.get(reason) ?? []),
  }));
  return { links, indexes };
}

export function whyToJson({ address, links }: Why): JsonObject {
  return { format_version: "1.0", address, links: links.map((link) => ({ ...link })) };
}
