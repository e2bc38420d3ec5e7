// A folder of configuration for a PostgreSQL server of its own, and the built command line at work in it.
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { initArgs, planwalk, run, terraform } from "../../../../../tooling/conformance/lib/cli.mjs";
import { startPostgres } from "../../../../../tooling/testing/postgres.mjs";

export const TOOLS = ["postgres", "provider:postgresql"];

/** `adminPassword` is the expression that the provider takes its password from. */
export async function postgresProject(mainTf: string, adminPassword = "var.admin_password") {
  const server = await startPostgres();
  const cwd = mkdtempSync(join(tmpdir(), "job-"));
  onTestFinished(async () => {
    rmSync(cwd, { recursive: true });
    await server.stop();
  });
  writeFileSync(join(cwd, "main.tf"), mainTf);
  writeFileSync(
    join(cwd, "provider.tf"),
    `variable "admin_password" {
      sensitive = true
    }

    provider "postgresql" {
      host     = "${server.host}"
      port     = ${server.port}
      username = "${server.user}"
      password = ${adminPassword}
      sslmode  = "disable"
    }`,
  );

  const commandOf =
    (program: string[]) =>
    async (line: string, exit = 0): Promise<string> => {
      const args = line === "init" ? initArgs : line.split(" ");
      const result = await run(program, args, { cwd, env: { TF_VAR_admin_password: server.password } });
      const printed = result.stdout + result.stderr;
      expect(result.exit, `${line}\n${printed}`).toBe(exit);
      // Terraform's JSON form of a plan or a state holds sensitive values as they are.
      if (!line.startsWith("show -json")) expect(printed).not.toContain(server.password);
      return result.stdout;
    };
  const project = {
    server,
    planwalk: commandOf(planwalk),
    terraform: commandOf(terraform),
    filesHolding(text: string): string[] {
      const names = readdirSync(cwd, { recursive: true, encoding: "utf8" });
      return names.filter(
        (name) => lstatSync(join(cwd, name)).isFile() && readFileSync(join(cwd, name)).includes(text),
      );
    },
  };
  await project.planwalk("init");
  return project;
}

/** The addresses that have an event of this type in the output of `-json`. */
export function addressesWith(type: string, output: string): string[] {
  const events = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  return events.filter((event) => event.type === type).map((event) => event.hook.resource.addr);
}
