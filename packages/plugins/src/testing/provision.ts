import { CONNECTION_SCHEMA } from "@planwalk/providers/internal";
import { builtinProvisioners } from "../index.ts";
import { objectOf, scratchFolder } from "./support.ts";

interface Options {
  readonly connection?: object;
  readonly cwd?: string;
  readonly env?: Record<string, string>;
  /** The run is cancelled when this line is printed. */
  readonly cancelAt?: string;
}

export async function provision(type: string, config: object, { connection, cwd, env, cancelAt }: Options = {}) {
  const provisioner = builtinProvisioners({ cwd: cwd ?? scratchFolder(), env: { PATH: process.env.PATH, ...env } })(
    type,
  );
  if (!provisioner) throw new Error(`There is no provisioner ${type}.`);
  const lines: string[] = [];
  const controller = new AbortController();
  const diagnostics = await provisioner.run({
    config: objectOf(provisioner.schema, config),
    connection: connection && objectOf(CONNECTION_SCHEMA, connection),
    signal: controller.signal,
    onOutput(line) {
      lines.push(line);
      if (line === cancelAt) controller.abort();
    },
  });
  return { lines, problems: diagnostics.map(({ detail }) => detail).join("\n") };
}
