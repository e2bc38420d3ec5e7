import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished } from "vitest";
import { initArgs, planwalk, run, terraform } from "../../../../tooling/conformance/lib/cli.mjs";
import { startPostgres } from "../../../../tooling/testing/postgres.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { TOOLS } from "./testing/postgres-project.ts";

const REQUIRED = 'required_providers {\npostgresql = { source = "hashicorp/postgresql" }\n}';
const VARIABLES = 'variable "server" { type = map(string) }\nvariable "teams" { type = set(string) }';

/** The resource stands for a server that the test has started. Its address is known only once it has been applied. */
const server = (keepsOld) => `
  variable "server" {}
  resource "terraform_data" "it" {
    input            = var.server
    triggers_replace = var.server.port
    lifecycle { create_before_destroy = ${keepsOld} }
  }
  output "address" { value = terraform_data.it.output }`;

const ACCESS = `
  terraform {\n${REQUIRED}\n}
  variable "teams" { type = set(string) }
  resource "postgresql_role" "owner" {
    for_each = var.teams
    name     = "\${each.key}_owner"
  }
  resource "postgresql_role" "analyst" { name = "analyst" }
  resource "postgresql_database" "team" {
    for_each = postgresql_role.owner
    name     = each.key
    owner    = each.value.name
  }
  resource "postgresql_grant" "analyst" {
    for_each    = postgresql_database.team
    database    = each.value.name
    role        = postgresql_role.analyst.name
    object_type = "database"
    privileges  = ["CREATE"]
  }`;

const settings = (from) => `
  host     = ${from}.address.host
  port     = ${from}.address.port
  password = ${from}.address.password
  username = "postgres"
  sslmode  = "disable"`;

const ROOT_MODULE = {
  "main.tf": `${VARIABLES}
    module "server" {\nsource = "./server"\nserver = var.server\n}
    provider "postgresql" {${settings("module.server")}\n}
    module "access" {\nsource = "./access"\nteams = var.teams\n}`,
};

const STACK = {
  "main.tfcomponent.hcl": `${REQUIRED}\n${VARIABLES}
    provider "terraform" "main" {}
    component "server" {\nsource = "./server"\ninputs = { server = var.server }\nproviders = { terraform = provider.terraform.main }\n}
    provider "postgresql" "main" {\nconfig {${settings("component.server")}\n}\n}
    component "access" {\nsource = "./access"\ninputs = { teams = var.teams }\nproviders = { postgresql = provider.postgresql.main }\n}`,
};

const DATABASES = `select datname, datdba::regrole, has_database_privilege('analyst', oid, 'CREATE')
  from pg_database where datname !~ '^(template|postgres)' order by 1`;

describe.each([
  ["a root module", ROOT_MODULE],
  ["a stack", STACK],
])("as %s", (_, files) => {
  testWith(
    [...TOOLS, "terraform"],
    "a server with roles, databases and grants is created, changed, replaced in both orders and destroyed",
    async () => {
      const servers = await Promise.all([1, 2, 3].map(startPostgres));
      const cwd = mkdtempSync(join(tmpdir(), "job-"));
      onTestFinished(async () => {
        rmSync(cwd, { recursive: true });
        await Promise.all(servers.map((one) => one.stop()));
      });
      function write(texts) {
        for (const [name, text] of Object.entries(texts)) {
          mkdirSync(dirname(join(cwd, name)), { recursive: true });
          writeFileSync(join(cwd, name), text);
        }
      }
      async function does(program, ...args) {
        // A provider that lacked its settings would fail at this socket, and reach no server.
        const { exit, stdout, stderr } = await run(program, args, { cwd, env: { PGHOST: join(cwd, "nowhere") } });
        expect(exit, `${args[0]}\n${stdout}${stderr}`).toBe(0);
      }
      const ours = (...args) => does(planwalk, ...(files === STACK ? ["stack", ...args] : args));
      const variables = ({ host, port, password }, teams) => [
        `-var=server=${JSON.stringify({ host, port, password })}`,
        `-var=teams=${JSON.stringify(teams)}`,
      ];
      async function apply(at, teams) {
        await ours("apply", "-auto-approve", ...variables(at, teams));
        const check = ["plan", "-detailed-exitcode", ...variables(at, teams)];
        await (files === STACK ? ours(...check) : does(terraform, ...check));
        expect(at.sql(DATABASES)).toBe(teams.map((team) => `${team}|${team}_owner|t`).join("\n"));
      }

      write({ ...files, "server/main.tf": server(false), "access/main.tf": ACCESS });
      await ours("init", initArgs.at(-1));
      await apply(servers[0], ["billing"]);
      await apply(servers[0], ["billing", "shop"]);
      await apply(servers[1], ["billing", "shop"]);
      write({ "server/main.tf": server(true) });
      await apply(servers[2], ["shop"]);
      await ours("destroy", "-auto-approve", ...variables(servers[2], ["shop"]));
      expect(servers[2].sql("select count(*) from pg_roles where rolname !~ '^(pg_|postgres)'")).toBe("0");
    },
    200_000,
  );
});
