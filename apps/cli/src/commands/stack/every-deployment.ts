import { Flags } from "../../arguments/given-flags.ts";
import { stackFor } from "../../arguments/options.ts";
import type { Handler, Invocation } from "../../command.ts";
import type { Terminal } from "../../terminal/terminal.ts";
import { View } from "../../views/view.ts";

/** Each starts its own providers, which may take half a gigabyte apiece. */
const AT_A_TIME = 4;
const FOR_ONE_DEPLOYMENT = ["deployment", "out", "next-out", "profile"] as const;

/** With `-all`, runs a command once for each deployment. One's failure does not stop the others. */
export function inEveryDeployment(command: Handler, { asks }: { asks: boolean }): Handler {
  return async (invocation) => {
    const { flags, args, view, signal } = invocation;
    if (!flags.isOn("all")) return command(invocation);
    if (args.length > 0 || FOR_ONE_DEPLOYMENT.some((name) => flags.text(name) !== undefined))
      return view.fail(
        "Conflicting flags",
        "-deployment, -out, -profile and a saved plan are for one deployment, not for -all.",
      );
    // The questions come in no fixed order, so an answer from a pipe might approve any of them.
    if (asks && !flags.isOn("auto-approve") && !invocation.terminal.isTerminal.input)
      return view.fail(
        "Approval is needed",
        "With -all, each deployment is asked for at a terminal. Elsewhere, add -auto-approve.",
      );
    const names = view.take(await (await stackFor(invocation)).deployments());
    if (!names) return 1;

    const endings = new Map<string, Ending>();
    const terminalOf = sharing(invocation);
    const waiting = names.values();
    async function work(): Promise<void> {
      for (const name of waiting)
        if (!signal.aborted) endings.set(name, await runIn(name, invocation, terminalOf(name), command));
    }
    const ended = await Promise.allSettled(Array.from({ length: AT_A_TIME }, work));
    view.line();
    view.line("Deployments:", "bold");
    for (const name of names) {
      const { status = 1, counts = "" } = endings.get(name) ?? {};
      const result = !endings.has(name) ? "not reached" : status === 1 ? "failed" : "done";
      view.line(`  ${name}: ${result}${counts && ` (${counts})`}`);
      view.event("deployment_summary", `${name}: ${result}`, { deployment: name, result });
    }
    for (const one of ended) if (one.status === "rejected") throw one.reason;
    const statuses = names.map((name) => endings.get(name)?.status ?? 1);
    return statuses.includes(1) ? 1 : Math.max(...statuses);
  };
}

interface Ending {
  readonly status: number;
  readonly counts: string;
}

async function runIn(name: string, invocation: Invocation, terminal: Terminal, command: Handler): Promise<Ending> {
  const flags = new Flags([...invocation.flags.inOrder, { name: "deployment", value: name }]);
  const own = { ...invocation, flags, terminal };
  const view = new View(own, flags, invocation.view.isJson);
  return { status: await command({ ...own, view }), counts: view.headline };
}

/** Each line names its deployment, and one question is asked at a time. */
function sharing({ terminal, view }: Invocation): (name: string) => Terminal {
  let asking: Promise<unknown> = Promise.resolve();
  return (name) => {
    const named = (text: string) => text.replace(/^(?=.)/gm, () => `[${name}] `);
    const field = () => `{"deployment":${JSON.stringify(name)},`;
    return {
      isTerminal: terminal.isTerminal,
      width: terminal.width && terminal.width - name.length - 3,
      print: (text) => terminal.print(view.isJson ? text.replace(/^\{/, field) : named(text)),
      printError: (text) => terminal.printError(named(text)),
      readAll: () => terminal.readAll(),
      readLine(prompt, signal, options) {
        const answer = asking.then(() => terminal.readLine(named(prompt), signal, options));
        asking = Promise.allSettled([answer]);
        return answer;
      },
    };
  };
}
