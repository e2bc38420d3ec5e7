// What is stored for a root module. `write` makes a sample; `open` must pass for the sample of every release.
import assert from "node:assert/strict";
import { HALT } from "./project.mjs";

const BEFORE = {
  "main.tf": `variable "size" { default = 1 }
resource "terraform_data" "counted" {
  count = 3 - var.size
  input = { size = var.size, exact = 12345678901234567890.5, secret = sensitive("hidden") }
}
resource "terraform_data" "replaced" {
  triggers_replace = var.size
  depends_on       = [terraform_data.counted]
  lifecycle { create_before_destroy = true }
}
module "named" {
  source   = "./named"
  for_each = toset(["a"])
}
output "size" { value = var.size }
`,
  "named/main.tf": `resource "terraform_data" "inner" { input = "é" }\n`,
};

const DEFERRING = `resource "terraform_data" "zones" { input = [file("zone.txt")] }
resource "terraform_data" "later" { for_each = toset(terraform_data.zones.output) }
`;

const lines = (text) => text.trim().split("\n");

/** The state, in a named workspace of a recorded backend, and the list of modules. */
const state = {
  async write({ write, planwalk }) {
    write({ ...BEFORE, "backend.tf": `terraform {\n  backend "local" {}\n}\n` });
    await planwalk("init", "-backend-config=workspace_dir=kept");
    await planwalk("workspace", "new", "staging");
    await planwalk("apply", "-auto-approve");
  },
  async open({ planwalk }) {
    assert.equal((await planwalk("workspace", "show")).trim(), "staging");
    assert.equal(await planwalk("output", "-raw", "size"), "1");
    assert.match(await planwalk("plan", "-no-color"), /No changes/);
  },
};

const plan = {
  async write({ write, planwalk }) {
    write(BEFORE);
    await planwalk("init");
    await planwalk("apply", "-auto-approve");
    write({ "deferring.tf": DEFERRING, "zone.txt": "north" });
    await planwalk("plan", "-var=size=2", "-out=saved.plan");
  },
  async open({ planwalk }) {
    const shown = JSON.parse(await planwalk("show", "-json", "saved.plan"));
    assert.deepEqual(Object.fromEntries(shown.resource_changes.map((each) => [each.address, each.change.actions])), {
      "terraform_data.counted[0]": ["update"],
      "terraform_data.counted[1]": ["delete"],
      "terraform_data.replaced": ["create", "delete"],
      "terraform_data.zones": ["create"],
      'module.named["a"].terraform_data.inner': ["no-op"],
    });
    assert.equal(shown.deferred_changes.length, 1);
    const prior = shown.prior_state.values.root_module.resources.find(({ name }) => name === "replaced");
    assert.deepEqual([prior.values.triggers_replace, prior.depends_on], [1, ["terraform_data.counted"]]);
    await assert.rejects(planwalk("apply", "saved.plan"), { status: 2 });
    assert.equal(await planwalk("output", "-raw", "size"), "2");
    assert.match(await planwalk("plan", "-no-color", "-var=size=2"), /Plan: 1 to add, 0 to change, 0 to destroy/);
  },
};

const journal = {
  async write({ write, read, planwalk, crash }) {
    write({ "main.tf": `resource "terraform_data" "old" {}\n` });
    await planwalk("apply", "-auto-approve");
    write({
      "main.tf": `resource "terraform_data" "old" { triggers_replace = 2 }
resource "terraform_data" "halted" {
  input = terraform_data.old.id
  ${HALT}
}
`,
    });
    await crash("apply", "-auto-approve");
    assert.doesNotMatch(read("terraform.tfstate"), /halted/, "a snapshot came first, so the journal adds nothing");
  },
  async open({ planwalk }) {
    assert.deepEqual(lines(await planwalk("state", "list")), ["terraform_data.halted", "terraform_data.old"]);
    assert.match(await planwalk("plan", "-no-color"), /tainted[\s\S]*Plan: 1 to add, 0 to change, 1 to destroy/);
  },
};

/** It is installed and never started. */
function providerPackage(version) {
  const platform = `${process.platform}_${process.arch === "x64" ? "amd64" : process.arch}`;
  return { [`.mirror/example.com/sample/idle/${version}/${platform}/terraform-provider-idle`]: version };
}

const lockFile = {
  async write({ write, planwalk }) {
    const requirement = `idle = { source = "example.com/sample/idle", version = "~> 1.0" }`;
    write({ "main.tf": `terraform {\n  required_providers {\n    ${requirement}\n  }\n}\n` });
    write(providerPackage("1.0.0"));
    await planwalk("init", "-plugin-dir=.mirror");
  },
  async open({ write, planwalk }) {
    write({ ...providerPackage("1.0.0"), ...providerPackage("1.1.0") });
    assert.match(await planwalk("init", "-plugin-dir=.mirror", "-lockfile=readonly"), /idle v?1\.0\.0/);
  },
};

/** What a test that was killed has left. */
const testState = {
  async write({ write, crash }) {
    write({
      "main.tf": `variable "word" {}
resource "terraform_data" "made" { input = var.word }
resource "terraform_data" "halted" {
  depends_on = [terraform_data.made]
  ${HALT}
}
`,
      "a.tftest.hcl": `run "killed" {}\n`,
    });
    await crash("test", "-var=word=kept");
  },
  async open({ planwalk }) {
    assert.match(await planwalk("test", "-cleanup"), /Destroyed .*terraform_data\.made/);
    assert.match(await planwalk("test", "-cleanup"), /No test has left anything/);
  },
};

const ENCRYPTION = `terraform {
  encryption {
    key_provider "pbkdf2" "main" { passphrase = "only for this sample" }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state { method = method.aes_gcm.main }
    plan { method = method.aes_gcm.main }
  }
}
`;

const encrypted = (sample) => ({
  write(project) {
    project.write({ "encryption.tofu": ENCRYPTION });
    return sample.write(project);
  },
  open: sample.open,
});

export const ROOT_MODULE_SAMPLES = {
  state,
  plan,
  journal,
  "lock-file": lockFile,
  "test-state": testState,
  "encrypted-plan": encrypted(plan),
  "encrypted-journal": encrypted(journal),
};
