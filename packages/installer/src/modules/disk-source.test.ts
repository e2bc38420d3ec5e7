import { loadConfig } from "@planwalk/configs";
import { formatPlace } from "@planwalk/diagnostics";
import { expect, test } from "vitest";
import { diskSource } from "../index.ts";
import { project } from "../testing/project.ts";

function load(files: Parameters<typeof project>[0]) {
  const { config, diagnostics } = loadConfig(diskSource(project(files)));
  return {
    files: config.modules.flatMap((node) => node.files.map(({ name }) => name)),
    problems: diagnostics.map(({ range, detail }) => `${range ? formatPlace(range) : "-"} ${detail}`).join("\n"),
  };
}

test("only the Terraform files of each module's folder are read", () => {
  const files = { "main.tf": 'module "a" { source = "./a" }', "a/b.tf.json": "{}", "dir.tf/c.tf": "{", "notes.md": "" };
  expect(load(files)).toEqual({ files: ["main.tf", "a/b.tf.json"], problems: "" });
});

test("a missing folder is reported with the place of its call", () => {
  expect(load({ "main.tf": '\nmodule "a" { source = "./a" }' }).problems).toMatch(/no folder "a".*main\.tf:2/);
});

test("bytes that are not UTF-8 are an error at their line, except in a comment", () => {
  const latin1 = (text: string) => Buffer.from(text, "latin1");
  expect(load({ "main.tf": latin1('# café\nlocals { a = "café" }\n') }).problems).toMatch(/^main\.tf:2 [^\n]*UTF-8/);
  expect(load({ "main.tf": Buffer.concat([latin1("# café\n"), Buffer.from("locals { é = 1 }")]) }).problems).toBe("");
});

const downloaded = (Source: string) => ({
  ".terraform/modules/modules.json": JSON.stringify({
    Modules: [{ Key: "a", Source, Version: "2.1.0", Dir: ".terraform/modules/a" }],
  }),
  ".terraform/modules/a/main.tf": 'module "inner" { source = "./inner" }',
  ".terraform/modules/a/inner/main.tf": "",
});
const calling = (settings: string) => ({ "main.tf": `module "a" {\n${settings}\n}` });

test.each([
  ['source = "example.com/us/vpc/aws"\nversion = "~> 2.0"', "example.com/us/vpc/aws"],
  ['source = "github.com/us/vpc//sub?ref=v1"', "git::https://github.com/us/vpc.git//sub?ref=v1"],
  ['source = "git@example.com:us/vpc.git"', "git::ssh://git@example.com/us/vpc.git"],
])("a module that Terraform downloaded is used: %s", (settings, recorded) => {
  const { files, problems } = load({ ...calling(settings), ...downloaded(recorded) });
  expect([files.at(-1), problems]).toEqual([".terraform/modules/a/inner/main.tf", ""]);
});

test("a remote module that is absent or out of date is refused", () => {
  const old = downloaded("example.com/us/vpc/aws");
  expect(load(calling('source = "us/vpc/aws"')).problems).toMatch(/^main\.tf:2 .*not been downloaded/);
  expect(load({ ...calling('source = "example.com/us/eks/aws"'), ...old }).problems).toContain("has changed");
  expect(load({ ...calling('source = "example.com/us/vpc/aws"\nversion = "3"'), ...old }).problems).toContain(
    "not meet",
  );
});

test("for a module, ~> with one number has no upper end", () => {
  const settings = 'source = "example.com/us/vpc/aws"\nversion = "~> 1"';
  expect(load({ ...calling(settings), ...downloaded("example.com/us/vpc/aws") }).problems).toBe("");
});

test("a downloaded module cannot call a folder outside its package", () => {
  const files = { ...calling('source = "us/vpc/aws"'), ...downloaded("us/vpc/aws"), "own/main.tf": "" };
  const escaping = { ".terraform/modules/a/main.tf": 'module "b" { source = "../../../own" }' };
  expect(load({ ...files, ...escaping }).problems).toContain("leads out");
});
