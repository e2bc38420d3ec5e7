import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileAtomically } from "@planwalk/backends/internal";
import { isSystemError } from "@planwalk/diagnostics/internal";
import type { Surroundings } from "../surroundings.ts";
import type { View } from "../views/view.ts";

const FOR_BASH = "complete -o default -C planwalk planwalk\n";
const FOR_ZSH = `autoload -U +X compinit bashcompinit && { (( $+functions[compdef] )) || compinit; } && bashcompinit && ${FOR_BASH}`;

/** Adds one line to the start-up file of each shell that has one, or takes it out. */
export function setUpCompletion(installs: boolean, { HOME = "", ZDOTDIR }: Surroundings["env"], view: View): number {
  const lines = new Map([
    [join(HOME, ".bashrc"), FOR_BASH],
    [join(ZDOTDIR || HOME, ".zshrc"), FOR_ZSH],
  ]);
  const present = [...lines].filter(([path]) => HOME && existsSync(path));
  if (present.length === 0)
    return view.fail(
      "No shell to set up",
      `There is no ~/.bashrc or ~/.zshrc. For bash, the line is: ${FOR_BASH.trim()}`,
    );
  try {
    for (const [path, line] of present) (installs ? add : remove)(path, line);
  } catch (thrown) {
    if (!isSystemError(thrown)) throw thrown;
    return view.fail("Cannot use a file or folder", thrown.message);
  }
  for (const [path] of present)
    view.line(`Completion is ${installs ? "in" : "not in"} ${path}. It shows in a new shell.`);
  return 0;
}

// Latin-1 gives every byte back, whatever the file's encoding.
const linesIn = (path: string) => readFileSync(path, "latin1").split(/(?<=\n)/);

function add(path: string, line: string): void {
  const lines = linesIn(path);
  if (!lines.includes(line)) appendFileSync(path, /[^\n]$/.test(lines.at(-1) ?? "") ? `\n${line}` : line);
}

function remove(path: string, line: string): void {
  const lines = linesIn(path);
  if (lines.includes(line))
    writeFileAtomically(path, Buffer.from(lines.filter((other) => other !== line).join(""), "latin1"));
}
