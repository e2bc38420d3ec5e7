import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { inspect as show } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { inspect, isKnown, Sensitive, UNKNOWN } from "../index.ts";

const inspected = (main, files = {}, options = {}) =>
  inspect(".", { files: { "main.tf": main, ...files }, ...options });
const named = ({ instances, deferred }, address) => [...instances, ...deferred].find((one) => one.address === address);
const addresses = (instances) => instances.map(({ address }) => address);

test("an instance has the provider configuration that is passed to its module, inherited, its own or implied", async () => {
  const found = await inspected(
    `provider "aws" { secret_key = "hunter2" }
    provider "aws" {
      alias  = "us"
      region = aws_vpc.main.tags.Region
      default_tags { tags = { Owner = "ops" } }
    }
    resource "aws_vpc" "main" { tags = { Region = "us-east-1" } }
    resource "tls_key" "k" {}
    module "passed" {
      source    = "./m"
      count     = 1
      providers = { aws = aws.us }
    }
    module "inherits" { source = "./m" }
    module "own" {
      source = "./own"
      region = "mars"
    }`,
    {
      "m/main.tf": 'resource "aws_vpc" "v" {}',
      "own/main.tf": 'variable "region" {}\nprovider "aws" { region = var.region }\nmodule "m" { source = "../m" }',
    },
  );
  expect(named(found, "module.passed[0].aws_vpc.v").provider).toMatchObject({
    source: "registry.terraform.io/hashicorp/aws",
    alias: "us",
    config: { region: "us-east-1", default_tags: [{ tags: { Owner: "ops" } }] },
    range: { file: "main.tf", line: 2 },
  });
  expect(named(found, "module.inherits.aws_vpc.v").provider.config).toEqual({ secret_key: "hunter2" });
  expect(named(found, "module.own.module.m.aws_vpc.v").provider.config).toEqual({ region: "mars" });
  expect(named(found, "tls_key.k").provider.config).toEqual({});
  expect(show(found, { depth: null }) + JSON.stringify(found)).not.toContain("hunter2");
});

test("references lead to single instances, through for_each, locals and modules, by the branch that is taken", async () => {
  const found = await inspected(
    `variable "later" {}
    resource "s3_bucket" "b" { for_each = toset(["x", "y"]) }
    resource "s3_bucket" "some" { count = var.later }
    locals { ids = { for key, bucket in s3_bucket.b : key => bucket.id } }
    module "m" {
      source = "./m"
      id     = local.ids.y
    }
    resource "s3_guard" "each" {
      for_each = s3_bucket.b
      bucket   = each.value.id
    }
    resource "s3_guard" "one" {
      bucket = true ? module.m.id : s3_bucket.b["x"].id
      rule { peer = s3_bucket.some[0].id }
    }`,
    { "m/main.tf": 'variable "id" {}\noutput "id" { value = var.id }' },
  );
  expect(addresses(named(found, 's3_guard.each["x"]').references("bucket"))).toEqual(['s3_bucket.b["x"]']);
  const one = named(found, "s3_guard.one");
  expect(one.references("bucket")).toEqual([named(found, 's3_bucket.b["y"]')]);
  expect(addresses(one.references("rule", 0, "peer"))).toEqual(["s3_bucket.some[*]"]);
  expect([one.references().length, one.references("absent")]).toEqual([2, []]);
  expect(() => one.references(["bucket"])).toThrow("references(): path[0]");
});

test("references end at a cycle", async () => {
  const found = await inspected('locals {\na = local.b.x\nb = local.a.y\n}\nresource "a_b" "c" { d = local.a }');
  expect([found.ok, found.instances[0].references("d")]).toEqual([false, []]);
});

test("outputs, expressions and lifecycle settings", async () => {
  const found = await inspected(`
    resource "a_b" "old" { count = 2 }
    resource "a_b" "c" {
      count = 1
      lifecycle {
        prevent_destroy      = true
        ignore_changes       = [tags["A"], size]
        replace_triggered_by = [a_b.old[count.index].id]
      }
    }
    output "n" { value = length(a_b.old) }
    output "s" {
      value     = "x"
      sensitive = true
    }`);
  expect(found.outputs).toEqual({ n: 2, s: new Sensitive("x") });
  expect(named(found, "a_b.c[0]").lifecycle).toEqual({
    createBeforeDestroy: false,
    preventDestroy: true,
    ignoreChanges: ['tags["A"]', "size"],
    replaceTriggeredBy: ["a_b.old[count.index].id"],
  });
  for (const mistake of ["local.none", "1 +", "local.none"])
    expect(await found.evaluate(mistake)).toMatchObject({ ok: false, value: UNKNOWN, diagnostics: [{}] });
  const { value } = await found.evaluate("[length(a_b.old), a_b.c[0].id]");
  expect(value.map(isKnown)).toEqual([true, false]);
});

test("every module call is listed, and a place in a downloaded one maps to its package", async () => {
  const dir = mkdtempSync(join(tmpdir(), "policy-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const source = "acme/net/aws//modules/vpc";
  const record = {
    Key: "net",
    Source: `registry.terraform.io/${source}`,
    Version: "1.2.0",
    Dir: ".terraform/modules/net/modules/vpc",
  };
  const files = {
    "main.tf": `module "net" {\nsource = "${source}"\nversion = "~> 1.0"\n}
      module "absent" { source = "git::https://me:hunter2@example.com/a.git?ref=v1&sshkey=hunter2" }`,
    ".terraform/modules/modules.json": JSON.stringify({ Modules: [record] }),
    [`${record.Dir}/main.tf`]: '\nresource "aws_vpc" "v" {}',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
  const { modules, instances, inPackage, evaluate } = await inspect(dir);
  expect(modules).toMatchObject([
    {
      address: "module.absent",
      source: "git::https://hidden@example.com/a.git?ref=v1&sshkey=hidden",
      version: undefined,
    },
    { address: "module.net", source, constraint: "~> 1.0", version: "1.2.0", range: { line: 2 } },
  ]);
  expect(inPackage(instances[0].range)).toMatchObject({ file: "modules/vpc/main.tf", line: 2, version: "1.2.0" });
  expect(inPackage(modules[1].range)).toBeUndefined();
  expect((await evaluate('try(file("../outside"), "")')).diagnostics).toMatchObject([
    { summary: "A file was not read" },
  ]);
});

const ENDLESS = [..."abcd"].reduce((inner, name) => `length([for ${name} in range(1000) : ${inner}])`, "0");

test("a timeout ends even one endless expression, and try does not hide that", async () => {
  const found = await inspected(`output "o" { value = try(${ENDLESS}, 0) }`, {}, { timeout: 20 });
  expect(found).toMatchObject({ ok: false, outputs: {}, diagnostics: [{ summary: "Inspection stopped" }] });
  expect((await found.evaluate("1")).ok).toBe(false);
});

test("a signal is heard between instances", async () => {
  const stop = new AbortController();
  let asked = 0;
  const data = {
    a_b() {
      if (asked++ === 0) setImmediate(() => stop.abort());
      return {};
    },
  };
  const found = await inspected(
    'data "a_b" "c" {\ncount = 200000\nn = sum(range(1000))\n}',
    {},
    { data, signal: stop.signal },
  );
  expect(found).toMatchObject({ instances: [], diagnostics: [{ summary: "Inspection stopped" }] });
  expect(asked).toBeLessThan(200000);
});
