import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "./testing/project.ts";

test("terraform.tfvars may be a link to nothing, and another automatic file may not", async () => {
  const { dir, planwalk } = project({ "main.tf": 'variable "size" { default = "small" }' });
  symlinkSync("absent", join(dir, "terraform.tfvars"));
  expect((await planwalk("plan")).exit).toBe(0);
  symlinkSync("absent", join(dir, "a.auto.tfvars"));
  expect(await planwalk("plan")).toMatchObject({ exit: 1, stderr: expect.stringContaining("a.auto.tfvars") });
});

test("a linked module is where its link leads, for path.module and for the sources in it", async () => {
  const { dir, planwalk } = project({
    "library/names/main.tf": 'output "path" { value = path.module }',
    "library/net/main.tf": `
      module "names" { source = "../names" }
      output "paths" { value = [path.module, module.names.path] }`,
    "root/main.tf": `
      module "near" { source = "./near" }
      module "far" { source = "./far" }
      module "inside" { source = "./all/net" }
      output "paths" { value = [module.near.paths, module.far.paths, module.inside.paths] }`,
  });
  const library = join(realpathSync(dir), "library");
  symlinkSync("../library/net", join(dir, "root/near"));
  symlinkSync(join(library, "net"), join(dir, "root/far"));
  symlinkSync("../library", join(dir, "root/all"));
  expect((await planwalk("-chdir=root init")).exit).toBe(0);
  await planwalk("-chdir=root apply -auto-approve");
  expect(JSON.parse((await planwalk("-chdir=root output -json paths")).stdout)).toEqual([
    ["../library/net", "../library/names"],
    [`${library}/net`, `${library}/names`],
    ["../library/net", "../library/names"],
  ]);
});

test("path.cwd and abspath keep the name in PWD, if it is one of this folder", async () => {
  const { dir, planwalk } = project({ "main.tf": "", "sub/main.tf": "" });
  const [real, link] = [realpathSync(dir), join(project().dir, "link")];
  symlinkSync(dir, link);
  const ask = async (line: string, PWD: string) =>
    (await planwalk(line, { input: 'join(" ", [path.cwd, abspath(".")])\n', env: { PWD } })).stdout;
  expect(await ask("console", link)).toBe(`"${link} ${link}"\n`);
  expect(await ask("-chdir=sub console", link)).toBe(`"${link} ${real}/sub"\n`);
  expect(await ask("console", join(link, "sub"))).toBe(`"${real} ${real}"\n`);
});
