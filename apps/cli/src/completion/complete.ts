import { spellingOf } from "../arguments/flags.ts";
import { COMMANDS } from "../catalogue.ts";
import type { Surroundings } from "../surroundings.ts";

const GLOBAL_FLAGS = ["-chdir", "-help", "-version", "-install-autocomplete", "-uninstall-autocomplete"];

/** Answers the shell's `complete -C`. Where there is no answer, the shell offers files. */
export function complete({ env, terminal }: Surroundings): number {
  const typed = (env.COMP_LINE ?? "").slice(0, env.COMP_POINT ? Number(env.COMP_POINT) : undefined);
  const words = typed.trimStart().split(/\s+/).slice(1);
  const partial = words.pop() ?? "";
  const before = words.filter((word) => !word.startsWith("-"));
  const candidates = partial.startsWith("-") ? flagsAfter(before) : wordsAfter(before);
  for (const word of new Set(candidates)) if (word.startsWith(partial)) terminal.print(`${word}\n`);
  return 0;
}

function wordsAfter(before: readonly string[]): string[] {
  return [...COMMANDS.keys()].flatMap((title) => {
    const words = title.split(" ");
    return before.every((word, index) => word === words[index]) ? (words[before.length] ?? []) : [];
  });
}

function flagsAfter(before: readonly string[]): readonly string[] {
  if (before.length === 0) return GLOBAL_FLAGS;
  const command = [3, 2, 1].map((count) => COMMANDS.get(before.slice(0, count).join(" "))).find(Boolean);
  return [...(command?.flags.map((name) => `-${spellingOf(name)}`) ?? []), "-no-color", "-help"];
}
