import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const TEAMS = `variable "teams" { type = set(string) }
resource "terraform_data" "names" { input = var.teams }
resource "terraform_data" "database" { for_each = terraform_data.names.output }
`;

async function teams(extra = "") {
  const made = project({ "main.tf": TEAMS + extra });
  await made.planwalk('apply -auto-approve -var teams=["a","b"]');
  const idOf = async (address) => /id +=.*/.exec((await made.planwalk(`state show ${address}`)).stdout)?.[0];
  return { ...made, idOf, list: async () => (await made.planwalk("state list")).stdout };
}

test("a chain of saved plans keeps the first one's configuration, variables and replacements", async () => {
  const { planwalk, idOf, dir } = await teams();
  const before = await idOf('terraform_data.database["a"]');
  await planwalk('plan -var teams=["a","c"] -replace=terraform_data.database["a"] -out=first');
  writeFileSync(join(dir, "main.tf"), "");
  const first = await planwalk("apply -out=second first");
  expect(first).toMatchObject({ exit: 2, stdout: expect.stringContaining('run "planwalk apply second"') });
  expect(await idOf('terraform_data.database["a"]')).toBe(before);
  expect((await planwalk("apply -out=third second")).exit).toBe(0);
  expect(await idOf('terraform_data.database["a"]')).not.toBe(before);
  expect(await idOf('terraform_data.database["c"]')).toBeDefined();
  expect(existsSync(join(dir, "third"))).toBe(false);
});

test("a chain that ends early says which replacements it still owes", async () => {
  const { planwalk } = await teams();
  await planwalk('plan -var teams=["a"] -replace=terraform_data.database["a"] -out=first');
  const { stdout, stderr } = await planwalk("apply first");
  expect(stdout + stderr).toMatch(/still owed.*terraform_data.database\["a"\]/s);
});

test("-continue goes on through rounds that only add", async () => {
  const { planwalk, list } = await teams();
  await planwalk('plan -var teams=["a","b","c"] -out=p');
  expect((await planwalk("apply -continue p")).exit).toBe(0);
  expect(await list()).toContain('database["c"]');
});

test("-continue stops before a round that destroys, whose objects the first plan had at stake", async () => {
  const { planwalk, list } = await teams();
  const planned = await planwalk('plan -var teams=["b"] -out=p');
  expect(planned.stdout).toMatch(/At stake.*database\["a"\].*2 existing objects at stake/s);
  const [entry] = JSON.parse((await planwalk("show -json p")).stdout).deferred_changes;
  expect(entry.at_stake).toEqual(['terraform_data.database["a"]', 'terraform_data.database["b"]']);
  expect((await planwalk("apply -continue -out=next p")).exit).toBe(2);
  expect(await list()).toContain('database["a"]');
  expect((await planwalk("apply next")).exit).toBe(0);
  expect(await list()).not.toContain('database["a"]');
});

test.each(["-continue", "-out=next"])("%s needs a saved plan", async (flag) => {
  const { exit, stderr } = await project({ "main.tf": "" }).planwalk(`apply -auto-approve ${flag}`);
  expect({ exit, stderr }).toEqual({ exit: 1, stderr: expect.stringContaining("A saved plan is needed") });
});

test("a run that fails says what was done, what is tainted, not reached and deferred, and how to go on", async () => {
  const { planwalk } = project({
    "main.tf": `${TEAMS}
      resource "terraform_data" "broken" {
        depends_on = [terraform_data.names]
        provisioner "local-exec" { command = "exit 7 # \${sensitive("hush")}" }
      }
      resource "terraform_data" "after" { input = terraform_data.broken.id }`,
  });
  const { exit, stdout, stderr } = await planwalk('apply -auto-approve -var teams=["a"]');
  expect(exit).toBe(1);
  expect(stdout.slice(stdout.indexOf("The run stopped")).split(/\s*\n\s*/)).toEqual([
    "The run stopped with work left.",
    ...["done: 1", "terraform_data.names", "failed: 1", "terraform_data.broken", "tainted: 1", "terraform_data.broken"],
    ...["not reached: 1", "terraform_data.after", "deferred: 1", "terraform_data.database[*]"],
    'To go on, run "planwalk apply" again with the same flags.',
    "",
  ]);
  expect(stderr).toContain("exited with status 7");
  expect(stdout).not.toContain("hush");
});

test.runIf(process.platform === "linux")(
  "what was typed before a round's plan was shown does not approve it",
  async () => {
    const { dir, planwalk } = project({
      "main.tf": `resource "terraform_data" "zones" {
        input = ["a"]
        provisioner "local-exec" { command = "touch started; until [ -e typed ]; do sleep 0.05; done" }
      }
      resource "terraform_data" "subnet" { for_each = toset(terraform_data.zones.output) }`,
    });
    const launcher = fileURLToPath(new URL("../../bin/planwalk.js", import.meta.url));
    const keys = `asked() { until [ "$(grep -c 'to go ahead' out)" -ge $1 ]; do sleep 0.05; done; }
    asked 1; echo yes; until [ -e started ]; do sleep 0.05; done; echo yes; sleep 0.2; touch typed
    asked 2; echo no; until grep -q -e 'not applied' -e 'Done in' out; do sleep 0.05; done`;
    const line = `touch out; (${keys}) | script -qfc '"$NODE" "$LAUNCHER" apply' /dev/null > out; true`;
    execFileSync("sh", ["-c", line], {
      cwd: dir,
      env: { ...process.env, SHELL: "/bin/sh", NODE: process.execPath, LAUNCHER: launcher },
    });
    expect((await planwalk("state list")).stdout).toBe("terraform_data.zones\n");
  },
);

test("on a terminal like changes are shown once and the destroys again, and a rename gets its moved block", async () => {
  const many = 'variable "v" {}\nresource "terraform_data" "many" {\ncount = 100\ninput = var.v\n}\n';
  const { planwalk, dir } = project({ "main.tf": `${many}resource "terraform_data" "old" { input = 1 }` });
  await planwalk("apply -auto-approve -var v=1");
  writeFileSync(join(dir, "main.tf"), `${many}resource "terraform_data" "new" { input = 1 }`);
  const { stdout } = await planwalk("plan -no-color -var v=2", { onTerminal: true });
  expect(stdout.match(/will be updated/g)).toHaveLength(1);
  expect(stdout).toContain("the same for 99 more");
  expect(stdout).toMatch(/from = terraform_data.old\s+to +=.terraform_data.new/);
  expect(stdout).toMatch(/1 object will be destroyed or replaced:\s+- terraform_data.old\n$/);
  expect((await planwalk("plan -var v=2")).stdout.match(/will be updated/g)).toHaveLength(100);
});

test("why explains a saved plan, in text and in JSON", async () => {
  const { planwalk } = await teams();
  await planwalk('plan -var teams=["a"] -out=p');
  expect((await planwalk("why -plan=p terraform_data.database")).stdout).toMatch(
    /is deferred.*<- var.teams .*\(main.tf:1\)\n$/s,
  );
  const { links } = JSON.parse((await planwalk("why -json -plan=p terraform_data.names.input")).stdout);
  expect(links.at(-1)).toMatchObject({ kind: "variable", subject: "var.teams", file: "main.tf", line: 1 });
});

test("an error shows its values but no secret, and is shown once for many module instances", async () => {
  const { planwalk } = project({
    "main.tf": 'module "m" {\nsource = "./m"\ncount = 5\ncidr = "10.2.0.0/30"\nbits = 10 + 7\n}',
    "m/main.tf":
      'variable "cidr" {}\nvariable "bits" { sensitive = true }\noutput "o" { value = cidrsubnet(var.cidr, var.bits, 1) }',
  });
  await planwalk("init");
  const { stderr } = await planwalk("plan");
  expect(stderr.match(/Error/g)).toHaveLength(1);
  expect(stderr).toMatch(/with module.m\[0\].*var.cidr is "10.2.0.0\/30".*4 more like it/s);
  expect(stderr).toContain("var.bits is sensitive");
  expect(stderr).not.toContain("17");
});
