import { expect, test } from "vitest";
import { GATED, gateReached, openGate, PLANWALK, start } from "../testing/process.ts";
import { project } from "../testing/project.ts";

const FAILING = {
  "main.tf": 'output "n" { value = 1 }',
  "tests/<a>.tftest.hcl": `variables { broken = tonumber("x") }
    run "a" {
      assert {
        condition     = output.n == 2
        error_message = "]]></failure> & \\"so\\" \\u0001"
      }
    }`,
};

test("JUnit XML keeps users' text as text, and has an error that belongs to no run", async () => {
  const { planwalk, read } = project(FAILING);
  expect((await planwalk("test -junit-xml=out/report.xml")).exit).toBe(1);
  const xml = read("out/report.xml");
  expect(xml).toContain('name="tests/&lt;a&gt;.tftest.hcl" tests="2" skipped="0" failures="1" errors="1"');
  expect(xml).toContain('message="]]&gt;&lt;/failure&gt; &amp; &quot;so&quot;');
  expect(xml.match(/<\/failure>/g)).toHaveLength(1);
  expect(xml).not.toContain("\u0001");
});

test("-verbose shows a plan or a state, without its secrets", async () => {
  const { planwalk } = project({
    "main.tf": 'resource "terraform_data" "a" { input = sensitive("hunter2") }',
    "a.tftest.hcl": 'run "a" { command = plan }\nrun "b" {}',
  });
  const { stdout } = await planwalk("test -verbose");
  expect(stdout).toMatch(/pass +a[\s\S]*will be created[\s\S]*pass +b[\s\S]*# terraform_data.a:/);
  expect(stdout).not.toContain("hunter2");
  const json = (await planwalk("test -verbose -json")).stdout;
  expect(json).toMatch(/"test_plan":.*terraform_data\.a[\s\S]*"test_state":.*terraform_data\.a/);
  expect(json).not.toContain("hunter2");
});

test("-verbose hides a provider's copy of a secret in another case too", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = sensitive("hunter2") }
      resource "terraform_data" "b" { input = upper(terraform_data.a.output) }`,
    "a.tftest.hcl": 'run "a" {}\nrun "b" { command = plan }',
  });
  for (const line of ["test -verbose", "test -verbose -json"]) {
    const { stdout } = await planwalk(line);
    expect(stdout).toContain("terraform_data.b");
    expect(stdout).not.toMatch(/hunter2/i);
  }
});

test("after a kill, the next test says what is left, and -cleanup destroys it", async () => {
  const { dir, planwalk } = project({ ...GATED, "a.tftest.hcl": 'run "a" {}' });
  const { child, ended } = start(process.execPath, [PLANWALK, "test"], dir);
  await gateReached(dir);
  child.kill("SIGKILL");
  openGate(dir);
  await ended;

  expect((await planwalk("test -filter=none")).stderr).toMatch(/has left objects[\s\S]*terraform_data\.early/);
  expect(await planwalk("test -cleanup")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("terraform_data.early"),
  });
  expect((await planwalk("test -filter=none")).stderr).toBe("");
});

test("providers lists those that only a test's module needs", async () => {
  const { planwalk } = project({
    "main.tf": "",
    "qa/a.tftest.hcl": 'run "a" {\nmodule { source = "./qa/seed" }\n}',
    "qa/seed/main.tf": 'resource "random_pet" "a" {}',
  });
  await planwalk("get -test-directory=qa");
  expect((await planwalk("providers")).stdout).not.toContain("random");
  expect((await planwalk("providers -test-directory=qa")).stdout).toMatch(/qa\/seed\n.*hashicorp\/random/);
});

test("-json tells which run's objects are being destroyed", async () => {
  const { planwalk } = project({
    "main.tf": 'resource "terraform_data" "a" {}',
    "a.tftest.hcl": 'run "first" {}\nrun "last" {}\nrun "planned" { command = plan }',
  });
  const lines = (await planwalk("test -json")).stdout.trim().split("\n");
  const runs = lines.flatMap((line) => JSON.parse(line).test_run ?? []);
  expect(runs.filter(({ progress }) => progress === "teardown")).toMatchObject([{ path: "a.tftest.hcl", run: "last" }]);
});
