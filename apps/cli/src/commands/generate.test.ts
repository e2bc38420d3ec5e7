import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const IMPORT = 'import {\n  to = terraform_data.found\n  id = "one"\n}\n';

test.each(["new.tf", "notes/new.txt"])(
  "blocks generated into %s can be referred to, saved and applied",
  async (path) => {
    const { planwalk, read } = project({
      "main.tf": `${IMPORT}output "id" { value = terraform_data.found.id }`,
      "notes/a": "",
    });
    expect(await planwalk(`plan -generate-config-out=${path} -out=saved`)).toMatchObject({
      exit: 0,
      stdout: expect.stringContaining(`now in ${path}`),
      stderr: "",
    });
    expect(read(path)).toContain('resource "terraform_data" "found" {}');
    expect((await planwalk("apply saved")).stdout).toContain('id = "one"');
  },
);

test.each([
  ["a destroy", "-destroy", IMPORT, "imports nothing"],
  [
    "an id that is not known",
    "",
    `resource "terraform_data" "a" {}\n${IMPORT.replace('"one"', "terraform_data.a.id")}`,
    "main.tf line 3",
  ],
  ["a type that does not exist", "", IMPORT.replace("_data", "_nothing"), "terraform_nothing"],
])("%s is refused, and leaves no file", async (_, flags, main, reason) => {
  const { dir, planwalk } = project({ "main.tf": main });
  const refusal = { exit: 1, stderr: expect.stringContaining(reason) };
  expect(await planwalk(`plan -generate-config-out=new.tf ${flags}`)).toMatchObject(refusal);
  expect(existsSync(join(dir, "new.tf"))).toBe(false);
});

test("a sensitive id is shown by no view of the plan that imports with it", async () => {
  const { planwalk } = project({
    "main.tf": `import {\n  to = terraform_data.found\n  id = sensitive(lower("HUSH-HUSH"))\n}
resource "terraform_data" "found" {}
resource "terraform_data" "user" { input = terraform_data.found.id }`,
  });
  for (const line of ["plan -out=saved", "plan -json", "show saved", "show -html saved", "show -markdown saved"]) {
    const { stdout, exit } = await planwalk(line);
    expect({ line, exit, leaks: stdout.includes("hush-hush") }).toEqual({ line, exit: 0, leaks: false });
  }
  expect((await planwalk("show saved")).stdout).toContain("imported from a sensitive id");
});

test("a block is generated only for what is targeted or referred to", async () => {
  const imports = ["found", "used", "other"].map((name) => IMPORT.replace("found", name));
  const plain = 'resource "terraform_data" "plain" {}\n';
  const some = project({ "main.tf": `${imports.join("")}output "id" { value = terraform_data.used.id }` });
  expect((await some.planwalk("plan -generate-config-out=new.tf -target=terraform_data.found")).exit).toBe(0);
  expect(some.read("new.tf").match(/(?<=" ")\w+/g)).toEqual(["found", "used"]);

  const none = project({ "main.tf": plain + IMPORT });
  expect((await none.planwalk("plan -generate-config-out=new.tf -target=terraform_data.plain")).exit).toBe(0);
  expect(existsSync(join(none.dir, "new.tf"))).toBe(false);
  expect((await none.planwalk("plan -target=terraform_data.found")).stderr).toContain("Nowhere to import to");
});
