import { expect, test } from "vitest";
import { defineProvider, memoryState, openStack } from "../index.ts";

const KEYS = Array.from({ length: 30 }, (_, index) => `k${index}`);

const files = {
  "main.tfcomponent.hcl": `
    required_providers { cloud = { source = "acme/cloud" } }
    provider "cloud" "main" {}
    variable "release" { type = string }
    component "app" {
      for_each  = toset(${JSON.stringify(KEYS)})
      source    = "./app"
      inputs    = { key = each.key, release = var.release }
      providers = { cloud = provider.cloud.main }
    }`,
  "app/main.tf": `
    terraform {
      required_providers { cloud = { source = "acme/cloud" } }
    }
    variable "key" {}
    variable "release" {}
    resource "cloud_thing" "changed" {
      key     = var.key
      release = var.release
    }
    resource "cloud_thing" "drifted" { key = "drifted" }`,
};

test("components that are ready share a snapshot, which has each one's inputs and refreshed objects before it changes", async () => {
  const texts = [];
  const seen = [];
  const store = memoryState();
  const state = { read: () => store.read(), write: (text) => store.write(texts[texts.push(text) - 1]) };
  const look = ({ key }) => {
    const { inputs, state } = JSON.parse(texts.at(-1)).components.find(({ inputs }) => inputs.key.value === key);
    seen.push([inputs.release.value, ...state.resources.map(({ instances }) => instances[0].attributes.mood)]);
  };
  const schema = { key: { type: "string" }, release: { type: "string" }, mood: { type: "string", computed: true } };
  const cloud_thing = { schema, create: () => ({ mood: "new" }), read: () => ({ mood: "read" }), update: look };
  const providers = { cloud: defineProvider({ resources: { cloud_thing } }) };
  const stack = await openStack({ files, state, providers, env: { TF_STATE_PERSIST_INTERVAL: "600" } });

  for (const release of ["1", "2"])
    expect((await stack.converge({ variables: { release }, parallelism: 1 })).status).toBe("complete");
  expect(seen).toEqual(KEYS.map(() => ["2", "read", "read"]));
  expect(texts.length).toBeLessThan(KEYS.length / 2);
});
