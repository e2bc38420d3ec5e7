import { execFileSync } from "node:child_process";
import { existsSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inspect, UNKNOWN } from "../index.ts";
import { onDisk } from "../testing/projects.ts";
import { OUTSIDE } from "./confinement.ts";

/** `code/` is inspected. Its neighbour's name begins alike, so that comparing prefixes would let it in. */
async function lookAt(main: string, links: Record<string, string> = {}, roots: string[] = []) {
  const { dir } = await onDisk({
    "code/main.tf": main,
    "code/own.txt": "own",
    "code-private/key.txt": "hush",
    "code-private/main.tf": 'resource "a_b" "hush" {}',
    "code-private/values": 'v = "hush"',
    "code-private/modules/modules.json": "hush",
  });
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(dir, "code", name));
  const result = await inspect(join(dir, "code"), { roots: roots.map((root) => join(dir, root)) });
  return { ...result, dir, text: JSON.stringify(result) };
}

const using = (expression: string) => `variable "v" { default = "" }\nresource "a_b" "c" { x = ${expression} }`;

test.each<[string, Record<string, string>?]>([
  [using('file("../code-private/key.txt")')],
  [using('fileexists("../code-private/absent")')],
  [using('fileset("..", "*/*.txt")')],
  [using('templatefile("../code-private/key.txt", {})')],
  [using('try(file("../code-private/key.txt"), "")')],
  [using('file("link")'), { link: "../code-private/key.txt" }],
  [using('file("link/key.txt")'), { link: "../code-private" }],
  [using('fileexists("link")'), { link: "../code-private/absent" }],
  [using("var.v"), { "a.auto.tfvars": "../code-private/values" }],
  [using("1"), { "more.tf": "../code-private/main.tf" }],
  ['module "m" { source = "../code-private" }'],
  ['module "m" { source = "./link" }', { link: "../code-private" }],
  ['module "m" { source = "a/b/c" }', { ".terraform": "../code-private" }],
])("%s with the links %j reads nothing outside", async (main, links) => {
  const { ok, text } = await lookAt(main, links);
  expect([ok, text]).toEqual([false, expect.stringContaining(OUTSIDE)]);
  expect(text).not.toContain("hush");
});

test("links inside, absent files and further roots are fine", async () => {
  const main = using('[file("link"), fileexists("no/such"), file("../code-private/key.txt")]');
  const { diagnostics, instances } = await lookAt(main, { link: "own.txt" }, ["code-private"]);
  expect([diagnostics, instances[0]?.config.x]).toEqual([[], ["own", false, "hush"]]);
});

test.skipIf(process.platform === "win32")("a pipe is refused, not waited for", async () => {
  const { dir } = await onDisk({ "main.tf": using('file("pipe")') });
  execFileSync("mkfifo", [join(dir, "pipe")]);
  expect((await inspect(dir)).instances[0]?.config.x).toBe(UNKNOWN);
});

test("the selected workspace is the one that the code sees", async () => {
  const { dir } = await onDisk({ "main.tf": using("terraform.workspace"), ".terraform/environment": "staging" });
  expect((await inspect(dir)).instances[0]?.config.x).toBe("staging");
});

test("nothing is run or written", async () => {
  const { dir, instances } = await lookAt(`
    data "external" "e" { program = ["touch", "ran"] }
    resource "terraform_data" "t" {
      provisioner "local-exec" { command = "touch ran" }
    }`);
  expect(instances).toHaveLength(2);
  expect(["ran", ".terraform", "terraform.tfstate"].filter((name) => existsSync(join(dir, "code", name)))).toEqual([]);
});
