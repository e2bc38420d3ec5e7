import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import type { Provisioner, ProvisionRequest } from "@planwalk/providers/internal";
import { blockSchema } from "@planwalk/schema";
import { boolType, isMapping, listType, mapType, stringType, type Value } from "@planwalk/values/internal";
import { causeOf, describeExit, Failure } from "../failure.ts";
import { ignoringHangUps } from "../process/programs.ts";
import {
  argument,
  diagnosticsOf,
  flagArgument,
  interrupted,
  listArgument,
  type ProvisionerHost,
  textArgument,
} from "./arguments.ts";
import { forEachLine } from "./lines.ts";
import { realPipe } from "./pipe.ts";

// No error here quotes the command or its output. Only the caller knows whether they are sensitive.
const SUMMARY = "The local-exec provisioner failed";

export function localExec(host: ProvisionerHost): Provisioner {
  return {
    schema: blockSchema({
      attributes: {
        command: { type: stringType, required: true },
        environment: { type: mapType(stringType), optional: true },
        interpreter: { type: listType(stringType), optional: true },
        quiet: { type: boolType, optional: true },
        working_dir: { type: stringType, optional: true },
      },
    }),
    validate: () => [],
    run: (request) => diagnosticsOf(run(request, host)),
  };
}

function environmentOf(config: Value): Record<string, string> {
  const given = argument(config, "environment");
  const entries = isMapping(given) ? [...given.entries] : [];
  return Object.fromEntries(entries.flatMap(([name, value]) => (value.kind === "string" ? [[name, value.value]] : [])));
}

async function run({ config, onOutput, signal }: ProvisionRequest, host: ProvisionerHost): Promise<void> {
  const command = textArgument(config, "command");
  if (!command) throw new Failure(SUMMARY, "There is no command to run.", "command");
  const cwd = resolve(host.cwd, textArgument(config, "working_dir") ?? "");
  if (!existsSync(cwd)) throw new Failure(SUMMARY, "The working folder does not exist.", "working_dir");

  const interpreter = listArgument(config, "interpreter").filter((word) => word !== undefined);
  const shell = process.platform === "win32" ? ["cmd", "/C"] : ["/bin/sh", "-c"];
  const [program = "", ...args] = [...(interpreter.length > 0 ? interpreter : shell), command];
  if (signal?.aborted) throw interrupted();
  const words = [program, ...args].map((word) => JSON.stringify(word)).join(" ");
  onOutput(flagArgument(config, "quiet") ? "Executing a command, hidden by quiet = true" : `Executing: [${words}]`);

  const env = { ...host.env, ...environmentOf(config) };
  const ending = await execute({ program, args, cwd, env }, onOutput, signal).catch((thrown) => {
    throw new Failure(SUMMARY, `The interpreter could not be run: ${causeOf(thrown)}.`, "interpreter");
  });
  if (ending === undefined) return;
  throw signal?.aborted ? interrupted() : new Failure(SUMMARY, `The command ${ending}.`, "command", ending);
}

interface Command extends ProvisionerHost {
  readonly program: string;
  readonly args: readonly string[];
}

/** How the process failed, or undefined if it did not. */
async function execute(
  command: Command,
  onOutput: (line: string) => void,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  const { child, outputs } = await start(command);
  for (const output of outputs) forEachLine(output, onOutput);
  const cancel = () => {
    child.kill("SIGKILL");
    // What the command started may live on and hold them open.
    for (const output of outputs) output.destroy();
  };
  const ending = Promise.all([once(child, "exit"), ...outputs.map((output) => once(output, "close"))]);
  if (signal?.aborted) cancel();
  signal?.addEventListener("abort", cancel);
  const [[status, killedBy]] = await ending.finally(() => signal?.removeEventListener("abort", cancel));
  return status === 0 ? undefined : describeExit(status, killedBy);
}

async function start({ program, args, cwd, env }: Command): Promise<{ child: ChildProcess; outputs: Readable[] }> {
  const [{ spawn }, { isatty }] = await Promise.all([import("node:child_process"), import("node:tty")]);
  // A run whose output goes to no terminal, as under `nohup`, outlives the login, and so must its commands.
  const words = isatty(1) || isatty(2) ? ([program, args] as const) : ignoringHangUps(program, args, cwd, env);
  const pipe = await realPipe();
  const output = pipe?.writer ?? "pipe";
  try {
    const child = spawn(words[0], words[1], { cwd, env, stdio: ["ignore", output, output] });
    await once(child, "spawn");
    return { child, outputs: [pipe?.reader, child.stdout, child.stderr].flatMap((stream) => stream ?? []) };
  } catch (thrown) {
    pipe?.reader.destroy();
    throw thrown;
  } finally {
    if (pipe) closeSync(pipe.writer);
  }
}
