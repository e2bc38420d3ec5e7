// What is stored for a stack. `write` makes a sample; `open` must pass for the sample of every release.
import assert from "node:assert/strict";
import { HALT } from "./project.mjs";

const stack = (size, provisioner = "") => ({
  "main.tfcomponent.hcl": `required_providers {
  terraform = { source = "terraform.io/builtin/terraform" }
}
provider "terraform" "this" {}
variable "size" { type = number }
component "first" {
  source    = "./part"
  inputs    = { size = var.size }
  providers = { terraform = provider.terraform.this }
}
component "second" {
  for_each  = toset(["a"])
  source    = "./part"
  inputs    = { size = component.first.size }
  providers = { terraform = provider.terraform.this }
}
output "size" {
  type  = number
  value = component.second["a"].size
}
`,
  "main.tfdeploy.hcl": `deployment "staging" {\n  inputs = { size = ${size} }\n}\n`,
  "part/main.tf": `variable "size" { type = number }
resource "terraform_data" "item" {
  count = var.size
  ${provisioner}
}
output "size" { value = length(terraform_data.item) }
`,
});

async function deploy({ write, planwalk }) {
  write(stack(1));
  await planwalk("stack", "init", "-backend=local", "-backend-config=workspace_dir=kept");
  await planwalk("stack", "apply", "-auto-approve");
}

/** A deployment's state, and the record of its backend. */
const state = {
  write: deploy,
  async open({ planwalk }) {
    assert.equal(await planwalk("stack", "output", "-raw", "size"), "1");
    assert.match(await planwalk("stack", "plan", "-no-color"), /No changes/);
  },
};

const plan = {
  async write(project) {
    await deploy(project);
    project.write(stack(2));
    await project.planwalk("stack", "plan", "-out=saved.plan");
  },
  async open({ planwalk }) {
    await planwalk("stack", "apply", "saved.plan");
    assert.equal(await planwalk("stack", "output", "-raw", "size"), "2");
  },
};

const journal = {
  async write(project) {
    await deploy(project);
    project.write(stack(2, HALT));
    await project.crash("stack", "apply", "-auto-approve");
    const snapshot = project.read("kept/staging/terraform.tfstate");
    assert.doesNotMatch(snapshot, /tainted/, "a snapshot came first, so the journal adds nothing");
  },
  async open({ planwalk }) {
    const { resources } = JSON.parse(await planwalk("stack", "state", "pull", "component.first"));
    const statuses = resources[0].instances.map(({ status }) => status);
    assert.deepEqual(statuses, [undefined, "tainted"]);
  },
};

export const STACK_SAMPLES = { "stack-state": state, "stack-plan": plan, "stack-journal": journal };
