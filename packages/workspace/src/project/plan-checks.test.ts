import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openStack } from "../index.ts";
import { must, onDisk, stackAround, summaries } from "../testing/projects.ts";

const THING = 'resource "terraform_data" "x" {}';
const files = { "main.tf": `terraform {\n backend "local" {}\n}\n${THING}` };
const at = (path) => ({ backendConfig: [`path=${path}`], onBackendChange: "reconfigure" });

test("a plan that was made for one empty state is not stored in another", async () => {
  const { dir, workspace } = await onDisk(files);
  must(await workspace.init(at("prod.tfstate")));
  must(await workspace.savePlan(await workspace.plan(), "saved"));
  must(await workspace.init(at("staging.tfstate")));
  const applied = await workspace.apply(must(await workspace.loadPlan("saved")));
  expect(summaries(applied)).toEqual(["The plan is for another state"]);
  expect(existsSync(join(dir, "staging.tfstate"))).toBe(false);
});

test("nor is a stack's", async () => {
  const stack = await openStack({ dir: (await onDisk(stackAround(THING))).dir, env: {} });
  must(await stack.savePlan(await stack.plan(), "saved"));
  must(await stack.init({ backend: "local", ...at("staging.tfstate") }));
  expect(summaries(await stack.apply(must(await stack.loadPlan("saved"))))).toEqual(["The plan is for another state"]);
});

test("a plan applies in another checkout of the project", async () => {
  const [one, other] = [await onDisk(files), await onDisk(files)];
  must(await one.workspace.savePlan(await one.workspace.plan(), "saved"));
  const loaded = must(await other.workspace.loadPlan(join(one.dir, "saved")));
  expect((await other.workspace.apply(loaded)).status).toBe("complete");
});
