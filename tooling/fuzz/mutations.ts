import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scan } from "../../packages/hcl/src/index.ts";
import { randomExpression } from "./expressions.ts";
import type { Random } from "./random.ts";

const FRAGMENTS = [
  ...`{ } [ ] ( ) " , . ... = == => : :: ? ! - * / % && < ~} \${ %{ $\${ \\ # // /* */ ; ' & 0 1.5 .0 .* [*] é 👍`.split(
    " ",
  ),
  ...["for ", " in ", " if ", "null", "x", "<<EOT\n", "<<-EOT\n", "\nEOT\n", "%{ if x }", "%{ endif }", "%{ else }"],
  ...["\n", "\n", "\r\n", "\r", "\t", " ", "\u00a0", '"${x}"', "\\u12"],
];
const FILLERS = ["", "", " ", "   ", "\t", " /* é */ ", "\n", " # note\n", "\r\n"];

/** Every native-syntax file under a folder, and those packed in its scenario archives. */
export function sourcesUnder(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names.flatMap((name) => {
    if (!/\.(tf|tfvars|txtar)$/.test(name)) return [];
    const text = readFileSync(join(folder, name), "utf8");
    if (!name.endsWith(".txtar")) return [text];
    const files = text.split(/^-- /m).filter((part) => /^\S+\.(tf|tfvars|hcl) --\n/.test(part));
    return files.map((part) => part.slice(part.indexOf("\n") + 1));
  });
}

function generatedSource(random: Random): string {
  const wrapped = () => (random.chance(30) ? `"\${${randomExpression(random)}}"` : randomExpression(random));
  const type = random.pick(["list", '"map"', '"string"', "set", '"number"', '"${x}"', "list(string)"]);
  const label = random.pick(["a", '"a"', '"\\u00e9\\t"', 'a "b" c', '""', '"\\u0001\\u00a0"']);
  return `variable ${label} {\n  type = ${type}\n  a = ${wrapped()}\n  größe = ${wrapped()}\n  b { c = ${wrapped()} }\n}\n`;
}

/** Changes what lies between tokens, which mostly leaves the text valid. */
function respaced(random: Random, text: string): string {
  let result = "";
  let at = 0;
  const gentle = FILLERS.filter((filler) => !filler.includes("\n"));
  for (const { start, end } of scan(text)) {
    const gap = start > at && random.chance(40) ? random.pick(gentle) || " " : text.slice(at, start);
    result += (random.below(text.length) < 10 ? random.pick(FILLERS) : gap) + text.slice(start, end);
    at = end;
  }
  return result;
}

function damaged(random: Random, text: string): string {
  const { start, end } = random.pick(scan(text));
  const [before, token, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const fragment = random.pick(FRAGMENTS);
  return (
    before +
    random.pick([
      after,
      fragment + after,
      fragment + token + after,
      token + token + after,
      random.chance(30) ? "" : after,
    ])
  );
}

/** A file from the corpus, or a generated one, with its spacing changed and sometimes with its syntax broken. */
export function randomSource(random: Random, corpus: readonly string[]): string {
  let text = random.chance(30) ? generatedSource(random) : random.pick(corpus);
  if (random.chance(60)) text = respaced(random, text);
  for (let faults = random.pick([0, 0, 1, 1, 1, 2, 3]); faults > 0; faults--) text = damaged(random, text);
  return text;
}

/** The same expression with a token to a line wherever that is allowed, so that an error's line tells its place. */
export function spreadOverLines(expression: string): string {
  const text = `(${expression})`;
  const allowsBreak: boolean[] = [];
  let result = "";
  let at = 0;
  for (const { kind, start, end } of scan(text)) {
    const touchesSplat = (kind === "*" && text[start - 1] === "[") || (kind === "]" && text[start - 1] === "*");
    result += (allowsBreak.at(-1) && !touchesSplat ? "\n" : "") + text.slice(at, end);
    at = end;
    if (/^(\(|\[|[$%]\{)$/.test(kind)) allowsBreak.push(true);
    else if (kind === "{" || kind.endsWith("-open")) allowsBreak.push(false);
    else if (/^[)\]}]$|-close$/.test(kind)) allowsBreak.pop();
  }
  return result;
}
