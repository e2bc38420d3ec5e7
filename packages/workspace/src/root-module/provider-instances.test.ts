import { memoryState } from "@planwalk/backends";
import { defineProvider } from "@planwalk/providers";
import { expect, test } from "vitest";
import { openWorkspace } from "./workspace.ts";

const PROVIDERS = `
  variable "zones" { type = set(string) }
  provider "farm" {
    alias    = "by"
    for_each = toset(["east", "west"])
    zone     = each.key
  }`;

const FILES = {
  "main.tofu": `${PROVIDERS}
    resource "terraform_data" "zones" { input = var.zones }
    resource "farm_barn" "own" {
      for_each = terraform_data.zones.output
      provider = farm.by[each.key]
      name     = "own-\${each.key}"
    }
    module "site" {
      source    = "./site"
      for_each  = var.zones
      providers = { farm = farm.by[each.key] }
      name      = each.key
    }`,
  "site/main.tf": 'variable "name" {}\nmodule "inner" {\n source = "../inner"\n name = var.name\n}',
  "inner/main.tf": 'variable "name" {}\nresource "farm_barn" "deep" { name = "deep-${var.name}" }',
};

test("each object is made, read and destroyed by its own instance of the provider", async () => {
  const calls: string[] = [];
  const note =
    (verb: string) =>
    (object, { config }) => {
      calls.push(`${verb} ${object.name} in ${config.zone}`);
      return {};
    };
  const farm = defineProvider({
    config: { zone: { type: "string", required: true } },
    resources: {
      farm_barn: {
        schema: { name: { type: "string", required: true, replace: true } },
        create: note("create"),
        read: note("read"),
        delete: note("delete"),
      },
    },
  });
  const workspace = await openWorkspace({ files: FILES, state: memoryState(), providers: { farm }, env: {} });
  async function converge(zones: string[], mode?: "destroy") {
    const { diagnostics } = await workspace.converge({ variables: { zones }, mode });
    expect(diagnostics.filter(({ severity }) => severity === "error")).toEqual([]);
    const made = calls.splice(0).sort();
    expect(made.filter((call) => !/-(\w+) in \1$/.test(call))).toEqual([]);
    return made.filter((call) => !call.startsWith("read"));
  }

  expect(await converge(["east", "west"])).toHaveLength(4);
  expect(await converge(["east"])).toEqual(["delete deep-west in west", "delete own-west in west"]);
  expect(await converge(["east"], "destroy")).toEqual(["delete deep-east in east", "delete own-east in east"]);
});
