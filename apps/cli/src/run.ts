import { didYouMean } from "@planwalk/diagnostics/internal";
import { argumentsFromEnvironment } from "./arguments/environment.ts";
import { folderAt } from "./arguments/folder.ts";
import { Flags } from "./arguments/given-flags.ts";
import { parseArguments } from "./arguments/parse.ts";
import { ALIASES, COMMANDS, UNBUILT_COMMANDS } from "./catalogue.ts";
import type { Invocation } from "./command.ts";
import { commandHelp, overview } from "./help.ts";
import type { Surroundings } from "./surroundings.ts";
import { View } from "./views/view.ts";

const HELP = /^--?h(elp)?$/;

/** Runs one command line and gives its exit status. */
export async function run(argv: readonly string[], surroundings: Surroundings): Promise<number> {
  const { env, terminal } = surroundings;
  const plainView = new View(surroundings, new Flags([]), false);
  if (env.COMP_LINE) return (await import("./completion/complete.ts")).complete(surroundings);
  const setup = /^--?(install|uninstall)-autocomplete$/.exec(argv[0] ?? "");
  if (setup) return (await import("./completion/install.ts")).setUpCompletion(setup[1] === "install", env, plainView);
  const chdir = /^--?chdir(?:=(.*))?$/s.exec(argv[0] ?? "");
  if (chdir && !chdir[1]) return plainView.fail("Invalid flag", "-chdir takes a folder: -chdir=DIR.");
  const dir = chdir?.[1] ? folderAt(surroundings.dir, chdir[1]) : surroundings.dir;
  if (dir === undefined) return plainView.fail("Invalid flag", `-chdir names ${chdir?.[1]}, which is not a folder.`);

  const words = argv.slice(chdir ? 1 : 0);
  if (/^--?v(ersion)?$/.test(words[0] ?? "")) words[0] = "version";
  // Its name before Terraform 0.10, which scripts still use.
  if (words[0] === "env") words[0] = "workspace";
  const phrases = [3, 2].map((count) => words.slice(0, count).join(" "));
  const title =
    phrases
      .map((phrase) => ALIASES.get(phrase) ?? phrase)
      .find((phrase) => COMMANDS.has(phrase) || UNBUILT_COMMANDS.includes(phrase)) ??
    words[0] ??
    "";
  const command = COMMANDS.get(title);
  if (!command) return withoutCommand(title, words, surroundings, plainView);

  const added = plainView.take(argumentsFromEnvironment(title, env));
  if (!added) return 1;
  const parsed = parseArguments(title, command, [...added, ...words.slice(title.split(" ").length)]);
  if (parsed.wantsHelp) {
    terminal.print(commandHelp(title, command));
    return 0;
  }
  const { flags, args } = parsed;
  if (command.refusesFlagsInText && parsed.problems.some(({ code }) => code === "unknown-flag"))
    return plainView.report(parsed.problems);
  const view = new View(surroundings, flags, command.streamsJson === true && flags.isOn("json"));
  if (parsed.problems.length > 0) return view.report(parsed.problems);
  view.log?.(`planwalk ${title} in ${dir}, with flags: ${flags.inOrder.map(({ name }) => name).join(" ")}`);
  const handler = await command.load();
  const invocation = { ...surroundings, dir, startDir: surroundings.dir, flags, args, view };
  if (command.hasOpenTofuVariables && (await hasUselessVariables(invocation)))
    return view.fail("Unknown flag", `"${title}" takes -var and -var-file only in OpenTofu's dialect.`);
  return handler(invocation);
}

async function hasUselessVariables(invocation: Invocation): Promise<boolean> {
  if (!invocation.flags.inOrder.some(({ name }) => name === "var" || name === "var-file")) return false;
  const workspace = await (await import("./arguments/options.ts")).workspaceFor(invocation);
  return (await workspace.dialect()).value === "terraform";
}

function withoutCommand(title: string, words: readonly string[], { terminal }: Surroundings, view: View): number {
  if (UNBUILT_COMMANDS.includes(title))
    return view.fail("Unsupported command", `Planwalk does not support "${title}".`);
  const titles = [...COMMANDS.keys()];
  const group = titles.some((other) => other.startsWith(`${title} `)) ? title : undefined;
  const next = words[group ? 1 : 0];
  if (next === undefined) {
    terminal.printError(overview(group));
    return 1;
  }
  if (HELP.test(next) || next === "help") {
    terminal.print(overview(group));
    return 0;
  }
  const written = group ? `${group} ${next}` : next;
  const near = didYouMean(written, group ? titles : titles.map((other) => other.replace(/ .*/, "")));
  return view.fail("Unknown command", `There is no command "${written}".${near || ' See "planwalk -help".'}`);
}
