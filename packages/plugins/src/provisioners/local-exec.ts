import type { ChildProcessByStdio } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Readable } from "node:stream";
import type { Provisioner, ProvisionRequest } from "@planwalk/providers";
import { blockSchema } from "@planwalk/schema";
import { boolType, isMapping, listType, mapType, stringType, type Value } from "@planwalk/values";
import { causeOf, describeExit, Failure } from "../failure.ts";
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
  const { spawn } = await import("node:child_process");
  if (signal?.aborted) throw interrupted();
  const words = [program, ...args].map((word) => JSON.stringify(word)).join(" ");
  onOutput(flagArgument(config, "quiet") ? "Executing a command, hidden by quiet = true" : `Executing: [${words}]`);

  const env = { ...host.env, ...environmentOf(config) };
  const ending = await endOf(
    () => spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"] }),
    onOutput,
    signal,
  ).catch((thrown) => {
    throw new Failure(SUMMARY, `The interpreter could not be run: ${causeOf(thrown)}.`, "interpreter");
  });
  if (ending === undefined) return;
  throw signal?.aborted ? interrupted() : new Failure(SUMMARY, `The command ${ending}.`, "command");
}

/** How the process failed, or undefined if it did not. */
function endOf(
  start: () => ChildProcessByStdio<null, Readable, Readable>,
  onOutput: (line: string) => void,
  signal: AbortSignal | undefined,
): Promise<string | undefined> {
  return new Promise((resolve, reject) => {
    const child = start().on("error", reject);
    if (child.pid === undefined) return;
    const pipes = [child.stdout, child.stderr];
    for (const pipe of pipes) forEachLine(pipe, onOutput);
    const cancel = () => {
      child.kill("SIGKILL");
      // What the command started may live on and hold them open.
      for (const pipe of pipes) pipe.destroy();
    };
    signal?.addEventListener("abort", cancel);
    child.on("close", (status, killedBy) => {
      signal?.removeEventListener("abort", cancel);
      resolve(status === 0 ? undefined : describeExit(status, killedBy));
    });
  });
}
