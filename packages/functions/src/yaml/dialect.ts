import { RefusalError } from "@planwalk/hcl/internal";
import { CST, Lexer } from "yaml";

// The library follows YAML 1.2, and Terraform an older reading. This bridges the differences in syntax.

interface Token {
  readonly type: CST.TokenType | "text" | null;
  readonly text: string;
  readonly offset: number;
  /** How many flow collections are open after it. */
  readonly depth: number;
}

/** A text with what the library's lexer makes of it, which is costly enough to be done once. */
export interface Lexed {
  readonly source: string;
  readonly lexemes: readonly string[];
}

const lex = (source: string) => new Lexer().lex(source);

function* tokensOf(lexemes: Iterable<string>): Generator<Token> {
  let offset = 0;
  let depth = 0;
  let isText = false;
  for (const text of lexemes) {
    const type: Token["type"] = isText ? "text" : CST.tokenType(text);
    isText = type === "scalar";
    if (type === "flow-seq-start" || type === "flow-map-start") depth++;
    if (type === "flow-seq-end" || type === "flow-map-end") depth--;
    // These three are signals from the lexer and take no room in the source.
    const isSignal = type === "scalar" || type === "doc-mode" || type === "flow-error-end";
    yield { type, text, offset, depth };
    if (!isSignal) offset += text.length;
  }
}

const isQuoted = ({ type }: Token) => type === "single-quoted-scalar" || type === "double-quoted-scalar";
const isUnclosed = ({ text }: Token) => !/^(?:'[^']*')+$|^"[^"\\]*(?:\\.[^"\\]*)*"$/s.test(text);

/** Where the first quoted scalar or flow collection begins that the lexer gave up on. */
function firstCutShort(lexemes: Iterable<string>): number | undefined {
  let start = 0;
  let outerDepth = 0;
  for (const token of tokensOf(lexemes)) {
    if (outerDepth === 0) start = token.offset;
    if (token.type === "flow-error-end" || (isQuoted(token) && isUnclosed(token))) return start;
    outerDepth = token.depth;
  }
  return undefined;
}

/** Alone at the top level, a node needs no indentation, so the lexer finds its true end. */
function lengthOfFirstNode(source: string): number {
  for (const { type, text, offset, depth } of tokensOf(lex(source))) {
    if (depth === 0 && type !== "doc-mode") return offset + text.length;
  }
  return 0;
}

/** Terraform lets the later lines of a quoted scalar or a flow collection start in any column. */
function indentContinuations(source: string): string {
  let finished = "";
  let rest = source;
  let handled = -1;
  for (;;) {
    const start = firstCutShort(lex(rest));
    if (start === undefined || start <= handled) return finished + rest;
    const lineStart = rest.lastIndexOf("\n", start) + 1;
    const end = start + lengthOfFirstNode(rest.slice(start));
    const column = start - lineStart;
    const indented = rest.slice(start, end).replaceAll("\n", `\n${" ".repeat(column + 1)}`);
    // The search goes on from this node's line, which is all the context that the lexer needs.
    finished += rest.slice(0, lineStart);
    rest = rest.slice(lineStart, start) + indented + rest.slice(end);
    handled = column;
  }
}

export function lexAsTerraform(given: string): Lexed {
  const lexemes = [...lex(given)];
  if (firstCutShort(lexemes) === undefined) return { source: given, lexemes };
  const source = indentContinuations(given);
  return { source, lexemes: [...lex(source)] };
}

function objection({ type, text, depth }: Token, before: Token["type"]): string | undefined {
  switch (type) {
    case "directive-line":
      return /^%(YAML\s+1\.1\b|TAG\s)/.test(text) ? undefined : "only %YAML 1.1 and %TAG directives are supported";
    case "anchor":
      return /^&[\w-]+$/.test(text) ? undefined : "an anchor's name may hold only letters, digits, - and _";
    case "double-quoted-scalar":
      return /\\(\/|u[dD][89a-fA-F])/.test(text.replaceAll("\\\\", "")) ? "an escape is not supported" : undefined;
    case "text":
      return depth > 0 && text.indexOf("?") > 0 ? "text with a ? needs quotes inside brackets" : undefined;
    case "space": {
      const isIndentation = depth === 0 && (before === "newline" || before === "seq-item-ind");
      return isIndentation && text.includes("\t") ? "a tab is used to indent" : undefined;
    }
    default:
      return undefined;
  }
}

/** Terraform reads these in its own way, so the library's reading would be a wrong value. */
function isReadDifferently({ type, text, offset, depth }: Token, before: Token["type"], source: string): boolean {
  if (type === "map-value-ind") return depth > 0 && before === "text" && /[,\]}]/.test(source.charAt(offset + 1));
  if (type === "double-quoted-scalar" && text.replaceAll("\\\\", "").includes("\\'")) return true;
  if (type?.endsWith("quoted-scalar")) return /\s[\u2028\u2029]|[\u2028\u2029]\s/.test(text);
  return (type === "text" && depth > 0 && text.startsWith("?")) || /[\u2028\u2029]/.test(text);
}

/** The library recurses, and running out of stack inside it can end the process. */
const DEEPEST_NESTING = 300;

/** The first thing that the library accepts and Terraform does not. Nesting that is too deep is refused. */
export function firstUnsupported({
  source,
  lexemes,
}: Lexed): { readonly offset: number; readonly reason: string } | undefined {
  let before: Token["type"] = "newline";
  let blockDepth = 0;
  for (const token of tokensOf(lexemes)) {
    if (before === "newline" && token.depth === 0) blockDepth = token.type === "space" ? token.text.length : 0;
    if (token.depth === 0 && token.type?.endsWith("-ind")) blockDepth++;
    if (blockDepth + token.depth > DEEPEST_NESTING) throw new RefusalError("the nesting of the YAML is too deep");
    if (isReadDifferently(token, before, source)) {
      const line = source.slice(0, token.offset).split("\n").length;
      throw new RefusalError(`line ${line} of the YAML has an oddity that Planwalk does not read as Terraform does`);
    }
    const reason = objection(token, before);
    if (reason) return { offset: token.offset, reason };
    before = token.type;
  }
  return undefined;
}
