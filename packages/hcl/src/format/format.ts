import { failed, hasErrors, type Outcome, ok, type SourceFile } from "@planwalk/diagnostics";
import type { ParseOptions } from "../limits.ts";
import { parseNative } from "../parse/parse.ts";
import { scan } from "../scan/scanner.ts";
import type { Token } from "../scan/token.ts";
import { layOut } from "./layout.ts";
import { type Rewrite, rewritesIn } from "./rewrites.ts";
import { type Word, word } from "./word.ts";

function rewritten(text: string, tokens: readonly Token[], rewrites: readonly Rewrite[]): Word[] {
  const byStart = new Map(rewrites.map((rewrite) => [rewrite.start, rewrite]));
  const words: Word[] = [];
  let open: { rewrite: Rewrite; from: number } | undefined;
  for (const { kind, start, end } of tokens) {
    const rewrite = byStart.get(start);
    if (rewrite) open = { rewrite, from: words.length };
    words.push(word(kind, text.slice(start, end)));
    if (open?.rewrite.end !== end) continue;
    for (const replacement of open.rewrite.apply(words.splice(open.from))) words.push(replacement);
    open = undefined;
  }
  return words;
}

/** The file as `terraform fmt` writes it. A file with syntax errors gives those instead. */
export function formatSource(file: SourceFile, options?: ParseOptions): Outcome<string> {
  const { body, diagnostics } = parseNative(file, options);
  if (hasErrors(diagnostics)) return failed(diagnostics);
  const tokens = scan(file.text).slice(0, -1);
  const words = rewritten(file.text, tokens, rewritesIn(body));
  layOut(words);
  // Terraform keeps the spaces after the last token, even on a line of their own.
  const trailing = " ".repeat(file.text.length - (tokens.at(-1)?.end ?? 0));
  return ok(words.map(({ spaces, text }) => " ".repeat(spaces) + text).join("") + trailing);
}
