import * as fs from "node:fs";
import { join } from "node:path";
import { inspect } from "node:util";
import { formatLcov } from "@planwalk/module-tests";
import { defineProvider, mockProvider } from "@planwalk/providers";
import { describe, expect, test, vi } from "vitest";
import { Lab } from "../testing/lab.ts";
import { inMemory, must, onDisk, summaries, write } from "../testing/projects.ts";

const ITEM = 'resource "lab_item" "a" { name = "a" }';
const asserting = (condition) => `assert {\n condition = ${condition}\n error_message = "Not so."\n}\n`;
const statuses = ({ files }) => files.flatMap(({ runs }) => runs.map(({ name, status }) => `${name} ${status}`));

async function inLab(files, options = {}) {
  const lab = new Lab(1);
  const changes = [];
  lab.onChange = (name) => changes.push(name);
  const result = await (await inMemory(files, { providers: lab.providers })).test(options);
  return { result, changes, left: lab.objects.size, diagnostics: result.files[0]?.runs[0]?.diagnostics };
}

describe("a mocked provider is mocked everywhere", () => {
  const CHILD = 'module "m" { source = "./m" }';
  const REQUIRED = 'terraform {\n required_providers {\n lab = { source = "acme/lab" }\n}\n}\n';
  test.each([
    ["where only a child module names it", { "main.tf": CHILD, "m/main.tf": REQUIRED + ITEM }, ""],
    ["where a child module configures it", { "main.tf": CHILD, "m/main.tf": `provider "lab" {}\n${ITEM}` }, ""],
    [
      "under an alias",
      { "main.tf": 'provider "lab" { alias = "x" }\nresource "lab_item" "a" {\nprovider = lab.x\nname = "a"\n}' },
      "",
    ],
    ["where a run's map leaves it out", { "main.tf": ITEM }, "providers = { terraform = terraform }"],
  ])("%s", async (_, files, inRun) => {
    const file = `mock_provider "lab" {}\nprovider "terraform" {}\nrun "a" {\n${inRun}\n}`;
    const { result, changes } = await inLab({ ...files, "a.tftest.hcl": file });
    expect([statuses(result), changes]).toEqual([["a pass"], []]);
  });
});

test("a misspelled mock stops its file before the real provider is used", async () => {
  const { result, changes } = await inLab({ "main.tf": ITEM, "a.tftest.hcl": 'mock_provider "lba" {}\nrun "a" {}' });
  expect([summaries(result.files[0]), changes]).toEqual([["No module has this provider"], []]);
});

describe("a real object is destroyed although a later run", () => {
  test.each([
    ["overrides it", "override_resource { target = module.m.lab_item.a }"],
    [
      "overrides and replaces it",
      "override_resource { target = module.m.lab_item.a }\nplan_options { replace = [module.m.lab_item.a] }",
    ],
    ["overrides its module", "override_module { target = module.m }"],
    ["mocks its provider", "providers = { lab = lab.fake }"],
  ])("%s", async (_, later) => {
    const { result, changes, left } = await inLab({
      "main.tf": 'module "m" { source = "./m" }',
      "m/main.tf": ITEM,
      "a.tftest.hcl": `mock_provider "lab" { alias = "fake" }\nrun "real" {}\nrun "later" {\n${later}\n}`,
    });
    expect([result.status, changes, left]).toEqual(["pass", ["a", "a"], 0]);
  });
});

test("an unknown for_each converges in an apply run, and is an error in a plan run", async () => {
  const { result, left } = await inLab({
    "main.tf": `${ITEM}\nresource "lab_item" "b" {\nfor_each = toset([lab_item.a.id])\nname = "b"\n}\nlocals { once = uuid() }\noutput "once" { value = local.once }`,
    "a.tftest.hcl": `run "applied" {\n${asserting("keys(lab_item.b) == [lab_item.a.id] && local.once == output.once")}}`,
    "b.tftest.hcl": 'run "planned" { command = plan }',
  });
  expect([statuses(result), left]).toEqual([["applied pass", "planned error"], 0]);
});

test("a cancel skips the later runs, and still cleans up", async () => {
  const lab = new Lab(1);
  const cancel = new AbortController();
  lab.onChange = () => cancel.abort();
  const workspace = await inMemory(
    { "main.tf": ITEM, "a.tftest.hcl": 'run "a" {}\nrun "b" {}' },
    { providers: lab.providers, signal: cancel.signal },
  );
  const result = await workspace.test();
  expect([result.status, statuses(result)[1], lab.objects.size]).toEqual(["error", "b skip", 0]);
});

describe("a failed assertion", () => {
  const failing = async (main, condition) =>
    (await inLab({ "main.tf": main, "a.tftest.hcl": `run "a" {\n${asserting(condition)}}` })).diagnostics[0];

  test("shows both sides", async () => {
    const { values } = await failing("locals { list = [1] }", "local.list != [] && length(local.list) == 2");
    expect(values).toEqual([
      { traversal: "length(local.list)", statement: "is 1" },
      { traversal: "local.list", statement: "is [ 1, ]" },
    ]);
  });

  test("shows only where large values differ", async () => {
    const { detail } = await failing(
      "locals {\na = range(100)\nb = [for n in range(100) : n == 50 ? -1 : n]\n}",
      "local.a == tolist(local.b)",
    );
    expect(detail).toMatch(/49,\n +- +50,\n +\+ +-1,/);
    expect(detail).not.toContain("99");
  });

  test("shows no secret, nor a provider's copy of one", async () => {
    const main =
      'variable "pin" {\ndefault = "hunter2"\nsensitive = true\n}\nresource "terraform_data" "a" { input = var.pin }';
    const { values } = await failing(main, "terraform_data.a.output == upper(var.pin)");
    expect(values).toHaveLength(3);
    expect(inspect(values)).not.toMatch(/hunter2/i);
  });
});

test("coverage counts what is reached, and nothing in an arm that is not taken", async () => {
  const main = `variable "on" { default = false }
    locals { a = var.on ? (var.on ? 1 : 2) : 3 }
    resource "box_thing" "a" {
      dynamic "part" {
        for_each = [1]
        content {}
      }
      dynamic "part" {
        for_each = []
        content {}
      }
    }
    resource "box_thing" "none" { count = 0 }`;
  const block = { block_types: { part: { nesting_mode: "list", block: {} } } };
  const box = mockProvider({ provider_schemas: { box: { resource_schemas: { box_thing: { version: 0, block } } } } });
  const workspace = await inMemory(
    { "main.tf": main, "a.tftest.hcl": 'run "a" {}\nrun "b" { command = plan }' },
    { providers: { box } },
  );
  const { coverage } = await workspace.test({ coverage: true });
  expect(coverage[0].points.map(({ line, kind, runs }) => `${line} ${kind} ${runs}`).join()).toBe(
    "2 branch 0,2 branch 2,2 branch 0,2 branch 0,3 resource 2,4 dynamic 2,8 dynamic 0,13 resource 0",
  );
  expect(formatLcov(coverage)).toContain(
    "BRDA:2,1,1,0\nBRF:4\nBRH:1\nDA:2,2\nDA:3,2\nDA:4,2\nDA:8,0\nDA:13,0\nLF:5\nLH:3\n",
  );
});

test("what clean-up leaves is told of, and destroyed later with the values that made it", async () => {
  let isStuck = true;
  const deleted = [];
  const lab = defineProvider({
    resources: {
      lab_item: {
        schema: { name: { type: "string", required: true } },
        create: () => ({}),
        update: () => ({}),
        delete({ name }) {
          if (isStuck) throw new Error("It is in use.");
          deleted.push(name);
        },
      },
    },
  });
  const file =
    'variable "outer" { default = "" }\nrun "first" { command = plan }\nrun "made" {\nvariables {\nother = run.first.word\ntoken = var.outer\n}\n}';
  const { dir, workspace } = await onDisk(
    {
      "main.tf": `variable "word" {}\nvariable "other" { default = "" }\nvariable "token" {\nsensitive = true\ndefault = ""\n}\noutput "word" { value = var.word }\n${ITEM}`,
      "a.tftest.hcl": file,
    },
    { providers: { lab } },
  );
  const states = join(dir, ".terraform/test-states");
  const variables = { word: "w", token: "hunter2", outer: "hunter2" };
  expect((await workspace.test({ variables })).files[0]).toMatchObject({
    status: "error",
    leftBehind: [{ address: "lab_item.a" }],
  });
  expect(fs.readFileSync(join(states, fs.readdirSync(states)[0], "test.json"), "utf8")).not.toContain("hunter2");
  expect(summaries(await workspace.test({ filter: [] }))).toEqual(["An earlier test has left objects"]);
  expect(summaries(await workspace.cleanUpTests())).toContain("Objects of a test are still left");

  isStuck = false;
  write(dir, { "a.tftest.hcl": "" });
  expect(summaries(await workspace.cleanUpTests())).toContain("The run is gone");
  write(dir, { "a.tftest.hcl": file });
  expect(must(await workspace.cleanUpTests())).toEqual(["lab_item.a"]);
  expect([deleted, fs.readdirSync(states)]).toEqual([["a"], []]);
});

test("the state of a test that is under way is not taken for a leftover", async () => {
  const lab = new Lab(1);
  const { workspace } = await onDisk({ "main.tf": ITEM, "a.tftest.hcl": 'run "a" {}' }, { providers: lab.providers });
  const found = [];
  lab.onChange = async () => found.push(await workspace.cleanUpTests());
  expect((await workspace.test()).status).toBe("pass");
  expect(found.map((one) => [must(one), one.diagnostics])).toEqual([
    [[], []],
    [[], []],
  ]);
});

test("watching runs only the files that a change affects, and outlives a broken one", async () => {
  const { dir, workspace } = await onDisk({
    "main.tf": 'variable "n" { default = 1 }',
    "data/word.txt": "yes",
    "tests/a.tftest.hcl": `run "a" {\n${asserting("var.n == 1")}}`,
    "tests/b.tftest.hcl": `run "b" {\n${asserting('file("data/word.txt") == "yes" && var.n > 0')}}`,
  });
  const results = [];
  const watching = workspace.watchTests({
    onResult: (result) => results.push(statuses(result).join() || result.status),
  });
  const after = async (files, wanted) => {
    write(dir, files);
    await vi.waitFor(() => expect(results.at(-1)).toBe(wanted), { timeout: 20_000 });
  };
  await after({}, "a pass,b pass");
  await after({ "data/word.txt": "no" }, "b fail");
  await after({ "main.tf": "{" }, "error");
  await after({ "main.tf": 'variable "n" { default = 2 }' }, "a fail,b fail");
  await after({ "tests/c.tftest.hcl": 'run "c" {}' }, "c pass");
  await workspace.close();
  expect((await watching).ok).toBe(true);
});

test("files with a byte order mark and Windows line ends give the same result", async () => {
  const saved = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const { result } = await inLab({
    "main.tf": ITEM,
    "fakes/a.tfmock.hcl": saved('mock_resource "lab_item" {\ndefaults = { id = "x" }\n}\n'),
    "tests/a.tftest.hcl": saved(
      `mock_provider "lab" { source = "./fakes" }\nrun "a" {\n${asserting('lab_item.a.id == "x"')}}`,
    ),
  });
  expect(statuses(result)).toEqual(["a pass"]);
});

test("in OpenTofu's dialect, a mock serves each instance of a provider, and a .tofutest file wins", async () => {
  const lab = new Lab(1);
  lab.onChange = vi.fn();
  const files = {
    "main.tf": `provider "lab" {
        alias    = "zone"
        for_each = toset(["a", "b"])
      }
      resource "lab_item" "a" {
        provider = lab.zone["b"]
        name     = "a"
      }`,
    "a.tftest.hcl": 'run "hidden" {}',
    "a.tofutest.hcl": 'mock_provider "lab" {}\nrun "mocked" {}',
  };
  const workspace = await inMemory(files, { providers: lab.providers, env: { PLANWALK_DIALECT: "opentofu" } });
  expect(statuses(await workspace.test())).toEqual(["mocked pass"]);
  expect(lab.onChange).not.toHaveBeenCalled();
});
