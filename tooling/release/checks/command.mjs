// Installs the command with npm, and has it plan and apply.
import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../programs.mjs";

// It needs two rounds, the native file lock and a library that is loaded on first use.
const CONFIGURATION = `
resource "terraform_data" "zones" { input = yamldecode("[a, b]") }
resource "terraform_data" "server" { for_each = toset(terraform_data.zones.output) }
output "servers" { value = join(",", keys(terraform_data.server)) }
`;

/** `source` is what `npm install` takes. Throws unless the command works. */
export async function tryCommand(source, version, cwd) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), "{}");
  writeFileSync(join(cwd, "main.tf"), CONFIGURATION);
  await run("npm", ["install", "--no-audit", "--no-fund", source], { cwd });
  const planwalk = (...args) => run(join(cwd, "node_modules/.bin/planwalk"), args, { cwd });

  assert.ok((await planwalk("version")).includes(version), `the command is not version ${version}`);
  await planwalk("init");
  assert.match(await planwalk("plan", "-no-color"), /Plan: 1 to add/);
  await planwalk("apply", "-auto-approve");
  assert.equal(await planwalk("output", "-raw", "servers"), "a,b");
  assert.match(await planwalk("plan", "-no-color"), /No changes/);

  const paths = readdirSync(join(cwd, "node_modules"), { recursive: true }).map((path) =>
    join(cwd, "node_modules", path),
  );
  const libraries = paths.filter((path) => /libraries.[^/]+\.cjs$/.test(path));
  await run(process.execPath, ["-e", "for (const path of process.argv.slice(1)) require(path)", ...libraries], { cwd });
  const licences = paths.filter((path) => path.endsWith(".legal.txt")).map((path) => readFileSync(path, "utf8"));
  for (const name of ["fs-native-extensions", "js-yaml"])
    assert.match(licences.join("\n"), new RegExp(`^${name} \\d`, "m"));
}
