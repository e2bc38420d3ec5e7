import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type InspectOptions, inspect, placeOf, Sensitive, UNKNOWN } from "../index.ts";
import { summaries } from "../testing/projects.ts";
import { ACME_SCHEMA } from "../testing/saved-schema.ts";

async function look(main: string, options: InspectOptions = {}) {
  const result = await inspect(".", { ...options, files: { "main.tf": main, ...options.files } });
  const all = [...result.instances, ...result.deferred];
  return { ...result, configs: Object.fromEntries(all.map(({ address, config }) => [address, config])) };
}

test("the shape comes from the source, and each part has its range", async () => {
  const { instances, ok } = await look(`resource "a_b" "c" {
    tags = {
      Owner = "me"
    }
    rule {
      port = 1
    }
    dynamic "rule" {
      for_each = [2, 3]
      content { port = rule.value }
    }
  }`);
  const [one] = instances;
  expect([ok, one?.config]).toEqual([true, { tags: { Owner: "me" }, rule: [{ port: 1 }, { port: 2 }, { port: 3 }] }]);
  const paths = [["tags"], ["tags", "Owner"], ["tags", "Absent"], ["rule", 0, "port"], ["rule", 0, "x"], ["absent"]];
  expect(paths.map((path) => one?.rangeOf(...path).line)).toEqual([2, 3, 2, 6, 5, 1]);
});

test("what is written is known through any reference, and nothing else about a resource is", async () => {
  const { configs, diagnostics } = await look(`
    terraform {
      required_providers { a = { source = "x/a" } }
    }
    resource "a_net" "n" {
      for_each = toset(["x"])
      cidr     = "10.0.0.0/8"
      mode     = null
      peer { name = "p" }
    }
    resource "a_b" "c" {
      for_each = a_net.n
      known    = [each.value.cidr, one(values(a_net.n)[*]["cidr"])]
      unknown  = [
        each.value.id, each.value.mode, each.value.peer[0].id, try(each.value.arn, "none"),
        length(keys(each.value)), provider::a::f(1, null), timestamp(),
      ]
    }`);
  expect(diagnostics).toEqual([]);
  expect(configs['a_b.c["x"]']).toEqual({ known: ["10.0.0.0/8", "10.0.0.0/8"], unknown: Array(7).fill(UNKNOWN) });
});

test("an unknown expansion is deferred with what holds for all its instances", async () => {
  const files = {
    "m/main.tf": `
      variable "name" {}
      resource "a_b" "c" { tags = { Name = var.name, Owner = "me" } }
      resource "a_b" "never" { count = 0 }`,
  };
  const main = `
    variable "names" { type = set(string) }
    module "m" {
      source   = "./m"
      for_each = var.names
      name     = each.key
    }`;
  const { instances, deferred } = await look(main, { files });
  expect(instances).toEqual([]);
  expect(deferred).toMatchObject([
    { address: "module.m[*].a_b.c[*]", waitsFor: ["var.names"], config: { tags: { Name: UNKNOWN, Owner: "me" } } },
  ]);
  expect((await look(main, { files, variables: { names: [UNKNOWN] } })).deferred).toHaveLength(1);
  const given = await look(main, { files, variables: { names: ["x"] } });
  expect(given.instances).toMatchObject([{ module: 'module.m["x"]', config: { tags: { Name: "x" } } }]);
});

test("the most exact key of the supplied data wins, and one that fits nothing is reported", async () => {
  const result = await look(
    `data "a_image" "all" {
      count = 3
      name  = "n\${count.index}"
    }
    resource "a_b" "c" { ids = data.a_image.all[*].id }`,
    { data: { a_image: ({ name }) => ({ id: name }), "data.a_image.all[1]": { id: "exact" }, a_imag: {} } },
  );
  expect(result.configs["a_b.c"]).toEqual({ ids: ["n0", "exact", "n2"] });
  expect(summaries(result)).toEqual(["Supplied data is not used"]);
});

test("a schema checks names and types, converts, and hides what it calls sensitive", async () => {
  const { configs, diagnostics } = await look(
    `resource "acme_host" "h" {
      size     = "2"
      password = "hush"
      name     = []
      colour   = "red"
    }
    resource "acme_hots" "typo" { size = acme_host.h.size }
    data "acme_zones" "z" {}
    resource "other_thing" "t" { for_each = data.acme_zones.z.names }`,
    { schema: ACME_SCHEMA, data: { acme_zones: { names: ["a"], nmes: [] } } },
  );
  expect(configs["acme_host.h"]).toMatchObject({ size: 2, name: UNKNOWN, password: expect.any(Sensitive) });
  expect([configs["acme_hots.typo"], configs['other_thing.t["a"]']]).toEqual([{ size: 2 }, {}]);
  expect(diagnostics.map(({ range }) => range && placeOf(range).line)).toEqual([4, 5, 7, 8]);
});

describe("a mistake is told once, makes its own value unknown, and leaves the rest", () => {
  const broken = 'output "good" { value = 1 }\nresource "a_b" "inner" { x = 1 }\nlocals { x = ) }';
  const echo = 'variable "in" {}\noutput "out" { value = var.in }';
  test.each([
    ["an undeclared name", "", "var.absent"],
    ["a failing function", "", 'tonumber("x")'],
    ["a broken local", 'locals { a = 1 + "x" }', "local.a"],
    ["a local that needs itself", "locals { a = local.a }", "local.a"],
    ["a resource that needs itself", "", "a_b.c.good"],
    ["a cycle", 'resource "a_b" "d" { x = a_b.c.good }', "a_b.d.x"],
    ["a cycle through a module", 'module "m" {\nsource = "./echo"\nin = module.m.out\n}', "module.m.out"],
    ["a cycle through a count", 'module "m" {\nsource = "./echo"\ncount = length(module.m)\nin = 1\n}', "module.m"],
    ["a missing module", 'module "m" { source = "./absent" }', "module.m.out"],
    ["a missing argument", 'module "m" { source = "./echo" }', "module.m.out"],
    ["a bad count", 'resource "a_b" "d" { count = -1 }', "a_b.d[0].id"],
    ["a bad variable", 'module "m" {\nsource = "./typed"\nin = "x"\n}', "module.m.out"],
  ])("%s", async (_name, extra, expression) => {
    const files = { "echo/main.tf": echo, "typed/main.tf": echo.replace("{}", "{ type = number }") };
    const result = await look(`${extra}\nresource "a_b" "c" {\ngood = 1\nbad = ${expression}\n}`, { files });
    expect(result.configs["a_b.c"]).toEqual({ good: 1, bad: UNKNOWN });
    expect([result.ok, summaries(result)]).toEqual([false, [expect.any(String)]]);
  });

  test("a called module that does not parse", async () => {
    const main = 'module "m" { source = "./m" }\nresource "a_b" "c" { x = module.m.good }';
    const { configs, ok } = await look(main, { files: { "m/main.tf": broken } });
    expect([ok, configs]).toEqual([false, { "a_b.c": { x: 1 }, "module.m.a_b.inner": { x: 1 } }]);
  });

  test("a variable's value", async () => {
    const main = 'variable "a" { default = 0 }\nvariable "b" {}\nresource "a_b" "c" { x = [var.a, var.b] }';
    const { configs, ok } = await look(main, { variables: { a: new Date(0), b: 1 } });
    expect([ok, configs["a_b.c"]]).toEqual([false, { x: [UNKNOWN, 1] }]);
  });
});

test("however its parts refer to each other, a configuration gives its resources", async () => {
  const names = [
    "local.a",
    "local.b",
    "a_b.c",
    "a_b.c[0].x",
    "module.m",
    "module.m[0].out",
    "var.v",
    "self",
    "1",
    "x.y",
  ];
  const name = fc.constantFrom(...names, "count.index + 1", "each.value");
  const files = {
    "m/main.tf": 'variable "in" {}\nresource "a_b" "i" { x = var.in }\noutput "out" { value = a_b.i.x }',
  };
  await fc.assert(
    fc.asyncProperty(fc.array(name, { minLength: 8, maxLength: 8 }), async (uses) => {
      const main = `
        variable "v" {
          validation {
            condition     = ${uses[7]} != var.v
            error_message = "No."
          }
        }
        locals {
          a = ${uses[0]}
          b = ${uses[1]}
        }
        resource "a_b" "c" {
          count = ${uses[2]}
          x     = ${uses[3]}
        }
        module "m" {
          source = "./m"
          count  = ${uses[4]}
          in     = ${uses[5]}
        }
        resource "a_b" "last" { x = [1, ${uses[6]}] }`;
      const { configs } = await look(main, { files });
      expect(
        Object.keys(configs)
          .map((address) => address.replace(/\[.\]/g, ""))
          .sort(),
      ).toEqual(["a_b.c", "a_b.last", "module.m.a_b.i"]);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.each(['"false"', "false", '"8"', "8", '"1e3"'])(
  "without a schema a reference to %s is unknown, since a provider may convert it",
  async (written) => {
    const main = `resource "acme_a" "a" { size = ${written} }
      resource "acme_b" "b" { count = acme_a.a.size == ${written} ? 1 : 0 }`;
    const { deferred } = await inspect(".", { files: { "main.tf": main } });
    expect(deferred.map(({ address }) => address)).toEqual(["acme_b.b[*]"]);
  },
);
