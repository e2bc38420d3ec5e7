import { defaultProvider, providerAddress, ROOT_PATH } from "@planwalk/addrs";
import { expect, test } from "vitest";
import { type Config, requiredProviders } from "../index.ts";
import { expectMarkedLines, load } from "../testing/load.ts";
import { providerBlockAt, resolveProvider } from "./resolve.ts";

const requiring = (entries: string) => `terraform {\n required_providers {\n ${entries}\n }\n}\n`;

/** For each resource: its name, then the module and the alias of its configuration. */
function resolutions(config: Config): string[] {
  return config.modules.flatMap((node) =>
    [...node.module.resources.values()].map((resource) => {
      const { module, source, alias = "default" } = resolveProvider(node, resource);
      return `${resource.name.name}: ${module.text || "root"} ${source.type} ${alias}`;
    }),
  );
}

test("a resource gets what is passed, else its module's own, else what the parent would get", () => {
  const config = expectMarkedLines({
    "main.tf": `
      provider "null" { alias = "west" }
      module "a" {
        source    = "./a"
        providers = { renamed = null.west, renamed.spare = null.west }
      }`,
    "a/main.tf": `${requiring('renamed = { source = "hashicorp/null", configuration_aliases = [renamed.spare] }')}
      provider "tls" { setting = 1 }
      resource "null_resource" "aliased" { provider = renamed.spare }
      module "b" { source = "../b" }`,
    "b/main.tf": `
      resource "null_resource" "inherited" {}
      resource "tls_private_key" "nearest" {}
      resource "random_id" "implied" {}`,
  });
  expect(resolutions(config)).toEqual([
    "aliased: root null west",
    "inherited: root null west",
    "nearest: module.a tls default",
    "implied: root random default",
  ]);
  const inRoot = (alias?: string) =>
    providerBlockAt(config, providerAddress(ROOT_PATH, defaultProvider("null"), alias));
  expect(inRoot("west")?.block?.alias).toBe("west");
  expect(inRoot()).toEqual({ node: config.root, block: undefined });
  expect(inRoot("gone")).toBeUndefined();
});

test("mistakes in passing are reported at the call", () => {
  expectMarkedLines({
    "main.tf": `${requiring("a = {}\n b = {}\n c = {}")}
      module "forgetful" { source = "./expects" } # error
      module "confused" {
        source = "./expects"
        providers = {
          a.west = b # error
          c      = c # warning
          c      = c # error
        }
      }
      module "overbearing" {
        source    = "./configures"
        providers = { a = a } # error
      }
      module "repeated" {
        source = "./middle"
        count  = 2 # error
      }`,
    "expects/main.tf": requiring("a = { configuration_aliases = [a.west] }"),
    "middle/main.tf": 'module "inner" { source = "../configures" }',
    "configures/main.tf": `${requiring("a = {}")}provider "a" { region = "x" }`,
  });
});

test("old and ambiguous ways to name a provider get warnings", () => {
  expectMarkedLines({
    "main.tf": `${requiring('a = {}\n again = { source = "hashicorp/a" } # warning\n other = { source = "hashicorp/b" }')}
      resource "b_thing" "implied" {} # warning
      module "m" {
        source = "./m"
        count  = 1
      }`,
    "m/main.tf": 'provider "a" {} # warning',
  });
});

test("an alias is not inherited", () => {
  const { diagnostics } = load({
    "main.tf": 'provider "a" { alias = "west" }\nmodule "m" { source = "./m" }',
    "m/main.tf": 'resource "a_b" "c" { provider = a.west }',
  });
  expect(diagnostics).toMatchObject([{ severity: "error", detail: expect.stringContaining("m/main.tf:1") }]);
});

test("the requirements of all modules are gathered by source", () => {
  const config = expectMarkedLines({
    "main.tf": `${requiring('b = "> 1"')}module "m" { source = "./m" }`,
    "m/main.tf": `${requiring('renamed = { source = "hashicorp/b", version = "< 3" }')}data "a_b" "c" {}`,
  });
  expect(requiredProviders(config).map(({ source, constraints }) => [source.type, constraints])).toEqual([
    ["a", []],
    ["b", ["> 1", "< 3"]],
  ]);
});
