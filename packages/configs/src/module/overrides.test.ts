import { textOf } from "@planwalk/diagnostics";
import { toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { expectMarkedLines } from "../testing/load.ts";

test("override files apply last, in the order of their names, and other files are skipped", () => {
  const { root } = expectMarkedLines({
    "z.tf": "locals { a = 1 }",
    "override.tf.json": '{ "locals": { "a": 3 } }',
    "a_override.tf": "locals { a = 2 }",
    ".hidden.tf": "{",
    "z.tf.bak": "{",
  });
  expect(root.module.locals.get("a")?.expression).toMatchObject({ value: { value: 3 } });
});

test("arguments are replaced one by one, and nested blocks by type", () => {
  const { root } = expectMarkedLines({
    "main.tf": `
      resource "a_b" "c" {
        kept     = 1
        replaced = 1
        disk {}
        rule {}
        dynamic "rule" {}
        lifecycle {
          prevent_destroy = true
          ignore_changes  = [kept]
        }
        provisioner "file" {}
      }`,
    "override.tf": `
      resource "a_b" "c" {
        replaced = 2
        rule {}
        lifecycle {
          create_before_destroy = true
          ignore_changes        = []
        }
        provisioner "local-exec" {}
      }`,
  });
  const resource = root.module.resources.get("a_b.c");
  const { attributes, blocks = [] } = resource?.body.readAll() ?? {};
  expect([...(attributes?.values() ?? [])].map(({ range }) => textOf(range))).toEqual(["kept     = 1", "replaced = 2"]);
  expect(blocks.map(({ type, range }) => `${type} ${range.file.name}`)).toEqual(["disk main.tf", "rule override.tf"]);
  expect(resource).toMatchObject({
    preventDestroy: true,
    createBeforeDestroy: true,
    ignoreChanges: [[{ name: "kept" }]],
    provisioners: [{ type: "local-exec" }],
  });
});

test("a default is converted again when its type is overridden", () => {
  const { root } = expectMarkedLines({
    "main.tf": 'variable "a" { default = [1] }',
    "override.tf": 'variable "a" { type = list(string) }',
  });
  const value = root.module.variables.get("a")?.default;
  expect(value && toPlain(value)).toEqual(["1"]);
});

test("settings are overridden one by one, and change the provider of what was declared before", () => {
  const { root } = expectMarkedLines({
    "main.tf": `
      resource "a_b" "c" {}
      terraform {
        required_version = "< 1"
        backend "http" {}
        required_providers {
          a = { source = "old/a" }
          b = { source = "old/b" }
        }
      }`,
    "override.tf": `
      terraform {
        required_version = "> 1"
        backend "local" {}
        required_providers { a = { source = "new/a" } }
      }`,
  });
  expect(root.module.backend?.type).toBe("local");
  expect(root.module.resources.get("a_b.c")?.providerSource.namespace).toBe("new");
  expect(root.module.requiredProviders.get("b")?.source.namespace).toBe("old");
});

test("what cannot be overridden is reported", () => {
  expectMarkedLines({
    "main.tf": `
      variable "a" { default = "x" }
      variable "b" { default = null }
      output "a" { value = 1 }`,
    "override.tf": `
      variable "a" { # error
        type = number
      }
      variable "b" { # error
        nullable = false
      }
      output "a" {
        depends_on = [var.a] # error
        precondition {} # error
      }
      locals { absent = 1 } # error
      resource "a_b" "absent" {} # error
      provider "a" {}
      provider "a" { alias = "absent" } # error
      moved {} # error
      removed {} # error`,
  });
});
