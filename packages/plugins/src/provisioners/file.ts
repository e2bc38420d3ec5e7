import { readdirSync, type Stats, statSync } from "node:fs";
import { basename, join, posix } from "node:path";
import type { Provisioner } from "@planwalk/providers";
import { blockSchema } from "@planwalk/schema";
import { stringType, type Value } from "@planwalk/values";
import { causeOf, Failure } from "../failure.ts";
import { exactlyOneOf, localPath, type ProvisionerHost, textArgument } from "./arguments.ts";
import { type Machine, withMachine } from "./ssh/machine.ts";

const SUMMARY = "The file provisioner failed";

type Transfer = (machine: Machine, destination: string) => Promise<void>;

export function file(host: ProvisionerHost): Provisioner {
  const validate = (config: Value) => exactlyOneOf(config, ["source", "content"]);
  return {
    schema: blockSchema({
      attributes: {
        content: { type: stringType, optional: true },
        destination: { type: stringType, required: true },
        source: { type: stringType, optional: true },
      },
    }),
    validate,
    async run(request) {
      const problems = validate(request.config);
      if (problems.length > 0) return problems;
      // SFTP starts in the home folder, but does not know the tilde.
      const destination = textArgument(request.config, "destination")?.replace(/^~(?=$|\/)/, ".");
      if (!destination) return [new Failure(SUMMARY, "The destination is empty.", "destination").diagnostic];
      const transfer = transferOf(request.config, host);
      if (transfer instanceof Failure) return [transfer.diagnostic];

      return withMachine(request, host.env, (machine) =>
        transfer(machine, destination).catch((thrown) => {
          throw new Failure(SUMMARY, `The copy to the destination failed: ${causeOf(thrown)}.`, "destination");
        }),
      );
    },
  };
}

function transferOf(config: Value, host: ProvisionerHost): Transfer | Failure {
  const source = textArgument(config, "source");
  if (source === undefined) {
    const content = Buffer.from(textArgument(config, "content") ?? "");
    return toOneFile((machine, destination) => machine.write(destination, content, 0o644));
  }
  if (source === "") return new Failure(SUMMARY, "The source is empty.", "source");

  const path = localPath(source, host);
  let stats: Stats;
  try {
    stats = statSync(path);
  } catch (thrown) {
    return new Failure(SUMMARY, `The source cannot be read: ${causeOf(thrown)}.`, "source");
  }
  if (!stats.isDirectory()) return toOneFile((machine, destination) => machine.upload(path, destination));

  // As with rsync, a closing slash means what is in the folder, and no slash the folder itself.
  const contentsOnly = /(?:^\.|[/\\]\.?)$/.test(source);
  return async (machine, destination) => {
    const goesInside = !contentsOnly && (await machine.isFolder(destination));
    await copyFolder(machine, path, goesInside ? posix.join(destination, basename(path)) : destination);
  };
}

function toOneFile(transfer: Transfer): Transfer {
  return async (machine, destination) => {
    if (await machine.isFolder(destination)) throw new Error("it is a folder, and must name the file to write");
    await transfer(machine, destination);
  };
}

/** Symbolic links are followed. */
async function copyFolder(machine: Machine, folder: string, destination: string): Promise<void> {
  await machine.ensureFolder(destination);
  for (const name of readdirSync(folder)) {
    const [from, to] = [join(folder, name), posix.join(destination, name)];
    await (statSync(from).isDirectory() ? copyFolder(machine, from, to) : machine.upload(from, to));
  }
}
