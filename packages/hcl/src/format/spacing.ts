import type { TokenKind } from "../scan/token.ts";
import { depthChange, type Word } from "./word.ts";

const HUGS_NEXT = new Set<TokenKind>(["text", "quote-open", "heredoc-open"]);
const HUGS_PREVIOUS = new Set<TokenKind>(["text", "quote-close", "heredoc-close"]);
const ALWAYS_HUGS_PREVIOUS = new Set<TokenKind>(["newline", ".", ",", "..."]);
/** After one of these, a minus is a sign. */
const AWAITS_OPERAND = new Set<string>("( { [ = : , ? + - * / % == != < <= > >= && || !".split(" "));

function opensSequence({ kind }: Word): boolean {
  return kind === "${" || kind === "%{";
}

/** Whether a space goes between `left` and `right`, on one line. The first rule that fits decides. */
export function isSpaced(before: Word | undefined, left: Word, right: Word): boolean {
  if (ALWAYS_HUGS_PREVIOUS.has(right.kind) || left.kind === "." || left.kind === "::") return false;
  if (left.kind === "name" && (right.kind === "(" || right.kind === "::")) return false;
  if (left.kind === ",") return true;
  if (HUGS_NEXT.has(left.kind) || HUGS_PREVIOUS.has(right.kind) || left.kind === "!") return false;
  if (left.text === "in" && before?.kind === "name") return true;
  if (right.kind === "[" && (left.kind === "name" || left.kind === "number" || depthChange(left) < 0)) return false;
  if (left.kind === "-") return before !== undefined && !AWAITS_OPERAND.has(before.kind);
  if (left.kind === "{" || right.kind === "}") return left.kind !== "{" || right.kind !== "}";
  if ((opensSequence(left) && right.kind === "{") || (left.kind === "}" && right.kind === "sequence-close"))
    return true;
  if (left.kind === "sequence-close" && opensSequence(right)) return false;
  return depthChange(left) <= 0 && depthChange(right) >= 0;
}
