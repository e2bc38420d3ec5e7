import { type Diagnostic, didYouMean, error, failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { Command } from "../command.ts";
import { FLAGS, type Flag, type FlagName, spellingOf } from "./flags.ts";
import { Flags } from "./given-flags.ts";

const SWITCH_VALUES = new Map([
  ...["true", "True", "TRUE", "t", "T", "1"].map((text) => [text, "true"] as const),
  ...["false", "False", "FALSE", "f", "F", "0"].map((text) => [text, "false"] as const),
]);

export interface ParsedArguments {
  readonly flags: Flags;
  readonly args: readonly string[];
  readonly wantsHelp: boolean;
  readonly problems: readonly Diagnostic[];
}

/** Go's conventions: one dash or two, and `-name=value` or `-name value`. Flags may also follow the arguments. */
export function parseArguments(title: string, command: Command, words: readonly string[]): ParsedArguments {
  const flags: { name: FlagName; value: string }[] = [];
  const args: string[] = [];
  const problems: Diagnostic[] = [];
  let wantsHelp = false;

  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [, written, attached] = /^--?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    if (word === "--") args.push(...rest.splice(0));
    else if (written === undefined) args.push(word);
    else if (written === "help" || written === "h") wantsHelp = true;
    else {
      const name = written === "no-color" ? written : command.flags.find((name) => spellingOf(name) === written);
      const value = name ? flagValue(name, attached, rest) : failed([unknownFlag(title, command, written)]);
      if (name && value.ok) flags.push({ name, value: value.value });
      problems.push(...value.diagnostics);
    }
  }
  if (problems.length === 0) problems.push(...countProblems(title, command.args ?? [], args.length));
  return { flags: new Flags(flags), args, wantsHelp, problems };
}

/** The message never repeats the value, which may be a secret. */
function flagValue(name: FlagName, attached: string | undefined, rest: string[]): Outcome<string> {
  const flag: Flag = FLAGS[name];
  const value = flag.value ? (attached ?? rest.shift()) : SWITCH_VALUES.get(attached ?? "true");
  if (value !== undefined && flag.form?.[0].test(value) !== false) return ok(value);
  const wanted = flag.form?.[1] ?? (flag.value ? `a value: -${spellingOf(name)}=${flag.value}` : "true or false");
  return failed([error("Invalid flag", `-${spellingOf(name)} takes ${wanted}.`)]);
}

function unknownFlag(title: string, command: Command, written: string): Diagnostic {
  if (command.unbuilt?.includes(written))
    return error("Unsupported flag", `Planwalk does not support ${title} -${written}.`);
  if (command.later?.includes(written))
    return error(
      "Needs Terraform 1.16",
      `${title} -${written} came with Terraform 1.16. Planwalk has the flags of 1.15.5.`,
    );
  if (written === "chdir")
    return error("Misplaced flag", `-chdir goes before the command: planwalk -chdir=DIR ${title}`);
  const near = didYouMean(
    `-${written}`,
    command.flags.map((name) => `-${spellingOf(name)}`),
  );
  return error("Unknown flag", `${title} has no flag -${written}.${near || ` See "planwalk ${title} -help".`}`);
}

function countProblems(title: string, wanted: readonly string[], count: number): Diagnostic[] {
  const least = wanted.filter((arg) => !arg.startsWith("[")).length;
  const most = wanted.some((arg) => arg.includes("...")) ? Number.POSITIVE_INFINITY : wanted.length;
  if (count >= least && count <= most) return [];
  const usage = `Usage: ${["planwalk", title, "[flags]", ...wanted].join(" ")}`;
  return [error(count < least ? "Too few arguments" : "Too many arguments", usage)];
}
