import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { Surroundings } from "../surroundings.ts";

const PIECE = /'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)/gs;
const WORD = /(?:'[^']*'|"(?:[^"\\]|\\.)*"|\\.|[^\s'"\\])+/gs;

/** The words of `TF_CLI_ARGS_command` and `TF_CLI_ARGS`. Quotes group as in a shell, but nothing is expanded. */
export function argumentsFromEnvironment(title: string, env: Surroundings["env"]): Outcome<readonly string[]> {
  const words: string[] = [];
  for (const name of [`TF_CLI_ARGS_${title.replace(/[ -]/g, "_")}`, "TF_CLI_ARGS"]) {
    const text = env[name] ?? "";
    if (text.replace(WORD, "").trim() !== "")
      return failed([
        { ...error(`Invalid ${name}`, "It has a quote that is not closed."), code: "invalid-arguments-variable" },
      ]);
    words.push(...(text.match(WORD) ?? []).map(unquoted));
  }
  return ok(words);
}

function unquoted(word: string): string {
  return [...word.matchAll(PIECE)]
    .map(([, single, double, escaped, bare]) => single ?? double?.replace(/\\(.)/gs, "$1") ?? escaped ?? bare)
    .join("");
}
