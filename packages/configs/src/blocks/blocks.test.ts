import { textOf } from "@planwalk/diagnostics";
import { formatType, toPlain } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseVariableFile } from "../files/parse.ts";
import { expectMarkedLines, load } from "../testing/load.ts";

const MISTAKES = {
  "the top level": `
    outputs "a" {} # error
    resource "a_b" {} # error
    resource "a_b" "1st" {} # error
    resource "_b" "c" {} # error
    locals { a = 1 }
    locals { a = 2 } # error
    data "a_b" "c" {}
    data "a_b" "c" {} # error`,
  variables: `
    variable "count" {} # error
    variable "a" { type = "string" } # error
    variable "b" { default = var.a } # error
    variable "c" { sensitive = "very" } # error
    variable "d" { description = null } # error
    variable "e" {
      nullable = false
      default  = null # error
    }
    variable "f" { # error
      const     = true
      sensitive = true
    }
    variable "g" {
      type    = list(number)
      default = ["x"] # error
      validation {
        condition     = var.a # error
        error_message = var.g
      }
    }`,
  outputs: `
    output "a" {} # error
    output "for_callers" { # error
      value      = 1
      ephemeral  = true
      deprecated = "Gone soon." # error
      depends_on = [a_b.c.id]
    }
    resource "a_b" "stricter" {
      depends_on = [
        a_b.c[0], data.a_b.c, module.m["k"].out, var.v,
        a_b.c[0].id, # error
        module.m.out.id, # error
        var.v[0], # error
      ]
    }
    output "b" {
      value      = 1
      type       = list # error
      depends_on = [a.b[var.x]] # error
      postcondition {} # error
      precondition {
        condition     = true # error
        error_message = "x"
      }
    }`,
  "meta-arguments": `
    resource "a_b" "c" {
      count      = 1
      for_each   = {} # error
      provider   = a.b.c # error
      depends_on = ["a_b.d"] # warning
      locals {} # error
      _ {}
      _ {} # error
      lifecycle {}
      lifecycle {} # error
    }`,
  lifecycle: `
    resource "a_b" "c" {
      lifecycle {
        prevent_destroy = var.x # error
        ignore_changes  = ["*"] # error
        replace_triggered_by = [
          a_b.d[each.key].id,
          a_b.d[each.value], # error
          a_b.d[count.index + 1], # error
          var.x, # error
          "a_b.d", # error
        ]
        postcondition {
          condition     = a_b.c.ready # error
          error_message = self.id
        }
      }
    }
    data "a_b" "c" {
      lifecycle { ignore_changes = [] } # error
    }`,
  provisioners: `
    resource "a_b" "c" {
      connection { host = var.host } # error
      provisioner "chef" {} # error
      provisioner "file" { when = later } # error
      provisioner "file" { source = var.anything }
      provisioner "local-exec" {
        when    = "destroy" # warning
        command = join(self.id, [each.key, count.index, path.module, terraform.workspace])
        quiet   = each.value # error
        connection { user = local.user } # error
      }
    }`,
  checks: `
    data "a_b" "c" {}
    check "a" { # error
      data "a_b" "c" { # error
        count = 1 # error
      }
      data "a_b" "d" {} # error
    }`,
  "moved and removed": `
    moved { # error
      from = a_b.c
      to   = module.d
    }
    moved {
      from = var.a # error
      to   = a_b.c[1.5] # error
    }
    removed { from = a_b.c[0] } # error
    removed { from = data.a_b.c } # error
    removed {
      from = a_b.d
      provisioner "local-exec" {} # error
    }
    removed {
      from = module.m
      connection {} # error
    }`,
  imports: `
    resource "a_b" "c" {}
    import { to = a_b.d } # error
    import {
      to = data.a_b.c # error
      id = "x"
    }
    import {
      to       = a_b.c
      id       = "x"
      provider = a.west # error
    }
    import {
      to = a_b.c # error
      id = "y"
    }
    import {
      for_each = a_b.c # error
      to       = a_b.c[each.key]
      id       = "z"
    }`,
  settings: `
    terraform {
      experiments = [] # error
      language    = TF2099 # error
      backend "local" {}
      backend "local" {} # error
      provider_meta "a" { b = var.c } # error
      required_providers {
        a = { sorce = "x/a" } # error
        b = { source = "w/x/y/z" } # error
        c = { version = "newest" } # error
        d = { configuration_aliases = [e.west] } # error
        e = [] # error
        F = {} # error
        g = "v1.0" # error
        h = "~> 1.0"
      }
      required_providers {} # error
    }`,
  "provider blocks": `
    provider "a" { version = "> 1" } # warning
    provider "a" {} # error
    provider "b" { count = 1 } # error
    provider "C" {} # error`,
};

test.each(Object.entries(MISTAKES))("every mistake in %s is found in one run, at its line", (_, text) => {
  expectMarkedLines(text);
});

test("what is not supported is refused by name", () => {
  const { diagnostics } = load(`
    list "a_b" "c" {}
    resource "terraform_data" "c" {
      store {}
    }`);
  expect(diagnostics.map(({ summary }) => summary)).toEqual(['Unsupported "list" block', "Needs Terraform 1.16"]);
});

test("a misspelling gets a suggestion", () => {
  expect(load('variable "a" { defualt = 1 }').diagnostics[0]?.detail).toContain('Did you mean "default"?');
});

test("a default is completed and converted, and a sensitive one stays out of the message", () => {
  const { root } = expectMarkedLines(`
    variable "a" {
      type    = list(object({ port = optional(string, 80) }))
      default = [{}]
    }
    variable "b" { type = map }`);
  const [a, b] = root.module.variables.values();
  expect(a?.default && toPlain(a.default)).toEqual([{ port: "80" }]);
  expect(b && formatType(b.type)).toBe("map(any)");

  const { diagnostics } = load(
    'variable "a" {\n sensitive = true\n type = map(number)\n default = { hunter2 = [] }\n}',
  );
  expect(diagnostics.map(({ detail }) => detail.includes("hunter2"))).toEqual([false]);
});

test("the _ block holds arguments that are named like meta-arguments", () => {
  const { root } = expectMarkedLines('resource "a_b" "c" {\n count = 1\n size = 2\n _ {\n count = 3\n size = 4\n }\n}');
  const shape = { attributes: [{ name: "count", required: true }, { name: "size" }], blocks: [] };
  const content = root.module.resources.get("a_b.c")?.body.read(shape);
  expect(content?.attributes.get("count")?.expression).toMatchObject({ value: { value: 3 } });
  expect(content?.diagnostics.map(({ summary }) => summary)).toEqual(["Argument set in two places"]);
});

test("a provisioner's connection is laid over its resource's", () => {
  const { root } = expectMarkedLines(`
    resource "a_b" "c" {
      connection {
        host = "outer"
        user = "outer"
      }
      provisioner "file" {
        connection { user = "inner" }
      }
    }`);
  const merged = [...root.module.resources.values()].flatMap((resource) =>
    resource.provisioners.flatMap((one) => [...(one.connection?.body.readAll().attributes.values() ?? [])]),
  );
  expect(merged.map(({ range }) => textOf(range))).toEqual(['host = "outer"', 'user = "inner"']);
});

test("JSON spells references and keywords as strings, without a warning", () => {
  const resource = {
    depends_on: ["a_b.d"],
    lifecycle: { ignore_changes: ['tags["x"]'], replace_triggered_by: ["a_b.d[count.index]"] },
    provisioner: [{ "local-exec": { when: "destroy" } }],
  };
  const moved = [{ from: "a_b.old", to: 'a_b.c["k"]' }];
  const { root } = expectMarkedLines({ "main.tf.json": JSON.stringify({ resource: { a_b: { c: resource } }, moved }) });
  expect(root.module.moved[0]?.to.text).toBe('a_b.c["k"]');
  expect(root.module.resources.get("a_b.c")).toMatchObject({
    dependsOn: [{ root: "a_b" }],
    ignoreChanges: [[{ name: "tags" }, { kind: "index" }]],
    replaceTriggeredBy: [{ root: "a_b" }],
    provisioners: [{ when: "destroy" }],
  });
});

test("a variables file holds only arguments", () => {
  expect([...parseVariableFile({ name: "a.tfvars.json", text: '{"a": 1}' }).attributes.keys()]).toEqual(["a"]);
  expect(parseVariableFile({ name: "a.tfvars", text: 'variable "a" {}' }).diagnostics).toHaveLength(1);
});

test("however a file is cut and spliced, each diagnostic points inside it", () => {
  const text = Object.values(MISTAKES).join("\n");
  const offset = fc.nat(text.length);
  const survives = fc.property(offset, offset, (from, to) => {
    const spliced = text.slice(0, from) + text.slice(to);
    const ranges = load(spliced).diagnostics.flatMap(({ range }) => range ?? []);
    expect(ranges.filter(({ start, end }) => start < 0 || start > end || end > spliced.length)).toEqual([]);
  });
  fc.assert(survives, { seed: 1, numRuns: 60 });
});
