import { FLAGS, type Flag, spellingOf } from "./arguments/flags.ts";
import { COMMANDS } from "./catalogue.ts";
import type { Command } from "./command.ts";

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.map(([name, text]) => `  ${name.padEnd(width)}  ${text}\n`).join("");
}

/** Of all commands, or of those that start with the word `group`. */
export function overview(group?: string): string {
  const rows = [...COMMANDS]
    .filter(([title]) => !group || title.startsWith(`${group} `))
    .map(([title, { summary }]) => [title, summary] as const);
  return `Usage: planwalk [-chdir=DIR] COMMAND [flags] [arguments]\n\n${table(rows)}\nEach command explains itself with -help. -install-autocomplete adds completion to your shell.\n`;
}

export function commandHelp(title: string, command: Command): string {
  const rows = [...command.flags, "no-color" as const].map((name) => {
    const flag: Flag = FLAGS[name];
    return [flag.value ? `-${spellingOf(name)}=${flag.value}` : `-${spellingOf(name)}`, flag.help] as const;
  });
  return `Usage: ${["planwalk", title, "[flags]", ...(command.args ?? [])].join(" ")}\n\n${command.summary}.\n\n${table(rows)}`;
}
