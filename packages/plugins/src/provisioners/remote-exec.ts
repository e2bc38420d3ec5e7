import { readFileSync } from "node:fs";
import type { Provisioner } from "@planwalk/providers";
import { blockSchema } from "@planwalk/schema";
import { listType, stringType, type Value } from "@planwalk/values";
import { causeOf, diagnosticOf, Failure } from "../failure.ts";
import { argument, exactlyOneOf, listArgument, localPath, type ProvisionerHost, textArgument } from "./arguments.ts";
import { type Machine, withMachine } from "./ssh/machine.ts";

const SUMMARY = "The remote-exec provisioner failed";
const SOURCES = ["inline", "script", "scripts"];

interface Script {
  readonly content: Buffer;
  /** What messages call it. */
  readonly name: string;
  readonly argument: string;
}

export function remoteExec(host: ProvisionerHost): Provisioner {
  const validate = (config: Value) => exactlyOneOf(config, SOURCES);
  return {
    schema: blockSchema({
      attributes: {
        inline: { type: listType(stringType), optional: true },
        script: { type: stringType, optional: true },
        scripts: { type: listType(stringType), optional: true },
      },
    }),
    validate,
    async run(request) {
      const problems = validate(request.config);
      if (problems.length > 0) return problems;
      try {
        // Before connecting, so that a wrong path shows at once and nothing is left half done.
        const scripts = scriptsOf(request.config, host);
        return await withMachine(request, host.env, async (machine) => {
          for (const script of scripts) await runScript(machine, script, request.onOutput);
        });
      } catch (thrown) {
        return [diagnosticOf(thrown)];
      }
    },
  };
}

function scriptsOf(config: Value, host: ProvisionerHost): Script[] {
  const source = SOURCES.find((name) => argument(config, name).kind !== "null") ?? "inline";
  const given = source === "script" ? [textArgument(config, source)] : listArgument(config, source);
  const texts = given.map((text) => {
    if (!text) throw new Failure(SUMMARY, `"${source}" cannot hold a null or an empty string.`, source);
    return text;
  });
  if (source === "inline")
    return [{ content: Buffer.from(`${texts.join("\n")}\n`), name: "The script", argument: source }];

  return texts.map((path, index) => {
    const name = texts.length > 1 ? `Script ${index + 1}` : "The script";
    try {
      return { content: readFileSync(localPath(path, host)), name, argument: source };
    } catch (thrown) {
      throw new Failure(SUMMARY, `${name} cannot be read: ${causeOf(thrown)}.`, source);
    }
  });
}

function commandFor(path: string, isWindows: boolean): string {
  if (isWindows) return `"${path.replaceAll('"', "")}"`;
  return `'${path.startsWith("/") ? "" : "./"}${path.replaceAll("'", "'\\''")}'`;
}

async function runScript(machine: Machine, script: Script, onOutput: (line: string) => void): Promise<void> {
  const { scriptPath, isWindows } = machine.settings;
  const { randomInt } = await import("node:crypto");
  // SFTP starts in the home folder, but does not know the tilde.
  const path = scriptPath.replaceAll("%RAND%", String(randomInt(2 ** 31))).replace(/^~\//, "");
  const namesInterpreter = isWindows || script.content.toString("latin1", 0, 2) === "#!";
  const content = namesInterpreter ? script.content : Buffer.concat([Buffer.from("#!/bin/sh\n"), script.content]);
  try {
    // Private, because a script often holds secrets.
    await machine.write(path, content, 0o700);
    if (!isWindows) await machine.setMode(path, 0o700);
  } catch (thrown) {
    throw new Failure(
      SUMMARY,
      `${script.name} cannot be written to the connection's "script_path": ${causeOf(thrown)}.`,
    );
  }

  const ending = await machine.run(commandFor(path, isWindows), onOutput);
  // The script may have removed itself.
  await machine.remove(path).catch(() => {});
  if (ending) throw new Failure(SUMMARY, `${script.name} ${ending}.`, script.argument, ending);
}
