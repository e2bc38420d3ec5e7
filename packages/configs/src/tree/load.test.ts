import { stringValue } from "@planwalk/values";
import { expect, test } from "vitest";
import { type ConfigSource, loadConfig, memorySource } from "../index.ts";
import { moduleAt } from "../model/config.ts";
import { expectMarkedLines, load } from "../testing/load.ts";

test("modules are listed parents first, each with its folder", () => {
  const config = expectMarkedLines({
    "main.tf": 'module "a" { source = "./mods/a/" }\nmodule "b" { source = ".\\\\mods\\\\b" }',
    "mods/a/main.tf": 'module "b" { source = "../b" }',
    "mods/b/main.tf": "",
  });
  const places = config.modules.map(({ path, dir }) => `${path.text}@${dir}`);
  expect(places).toEqual(["@.", "module.a@mods/a", "module.a.module.b@mods/b", "module.b@mods/b"]);
  for (const node of config.modules) expect(moduleAt(config, node.path)).toBe(node);
});

test("a call is checked against the variables of its module", () => {
  expectMarkedLines({
    "main.tf": `
      module "a" { # error
        source = "./child"
        colour = 1 # error
        size {} # error
      }
      module "b" {} # error
      module "c" { source = "child" } # error
      module "d" {
        source  = "./child" # error
        version = "1.0"
      }`,
    "child/main.tf": 'variable "name" {}\nvariable "size" { default = null }',
  });
});

test("constants choose modules, through locals and from one module to the next", () => {
  const files = {
    "main.tf": `
      variable "style" {
        const   = true
        default = "quiet"
      }
      variable "other" {}
      locals { settings = { style = var.style, other = var.other } }
      module "a" {
        source = "./chooser"
        style  = local.settings.style
      }`,
    "chooser/main.tf": `variable "style" { const = true }\nmodule "b" { source = "../\${var.style}" }`,
    "quiet/main.tf": "",
    "loud/main.tf": "",
  };
  expect(expectMarkedLines(files).modules.at(-1)?.dir).toBe("quiet");
  expect(expectMarkedLines(files, { constants: () => stringValue("loud") }).modules.at(-1)?.dir).toBe("loud");
});

test("a remote source is asked for with its evaluated version", () => {
  const root = memorySource({
    "main.tf": 'locals { pin = "~> 2.0" }\nmodule "a" {\n source = "us/vpc/aws//sub"\n version = local.pin\n}',
  });
  const asked: unknown[] = [];
  const source: ConfigSource = {
    read(request) {
      if (request.source === undefined) return root.read(request);
      asked.push([request.source, request.version]);
      return { ok: true, value: { dir: "vendor/vpc", files: [] }, diagnostics: [] };
    },
  };
  expect(loadConfig(source).diagnostics).toEqual([]);
  expect(asked).toEqual([["us/vpc/aws//sub", "~> 2.0"]]);
});

test("what is not constant cannot choose a module", () => {
  expectMarkedLines({
    "main.tf": `
      variable "plain" { default = "./child" }
      locals { id = a_b.c.id }
      module "a" { source = var.plain } # error
      module "b" { source = local.id } # error
      module "c" { source = true ? "./child" : a_b.c.id } # error
      module "d" { source = local.absent } # error
      module "e" {
        source = "./child"
        size   = var.plain # error
      }
      module "f" {
        source = "./child"
        size   = "large" # error
      }
      module "g" {
        source = "./child"
        size   = 0 # error
      }`,
    "child/main.tf": `
      variable "size" {
        const = true
        type  = number
        validation {
          condition     = var.size > 0
          error_message = "Too small."
        }
      }`,
  });
  expectMarkedLines('variable "a" { const = true } # error\nmodule "a" { source = var.a }');
});

test("a cycle among the locals of a source names its chain", () => {
  const { diagnostics } = load('locals {\n a = local.b\n b = local.a\n}\nmodule "m" { source = local.a }');
  expect(diagnostics.map(({ detail }) => detail)).toEqual([
    "local.a refers to local.b refers to local.a. See main.tf:2.",
  ]);
});

test("a recursion is an error unless its constants end it", () => {
  const counting = (source: string) => ({
    "main.tf": `
      variable "n" {
        const   = true
        default = 0
      }
      module "next" {
        source = ${source}
        n      = var.n + 1
      }`,
    "end/main.tf": 'variable "n" {}',
  });
  const summaries = (files: Record<string, string>) => load(files).diagnostics.map(({ summary }) => summary);
  expect(expectMarkedLines(counting('var.n < 3 ? "./" : "./end"')).modules).toHaveLength(5);
  expect(summaries(counting('"./"'))).toEqual(["Module calls itself"]);
  expect(summaries({ "main.tf": 'module "a" { source = "./a" }', "a/a.tf": 'module "b" { source = "../" }' })).toEqual([
    "Module calls itself",
  ]);
});

test("a module for another version of Terraform gets that one error", () => {
  expectMarkedLines({
    "main.tf": 'terraform { required_version = "~> 1.15.0, != 1.15.4" }\nmodule "a" { source = "./a" }',
    "a/main.tf": 'terraform { required_version = ">= 2" } # error\nfrom_the_future {}',
  });
  expectMarkedLines('terraform { required_version = ">= 1.0.0-beta" } # error');
});
