// The configurations of the rows. Each takes a size, and gives files by their paths.
import { numbers } from "../workloads.mjs";

export const each = (size, text) => Array.from({ length: size }, (_, index) => text(index));
export const lines = (size, text) => each(size, text).join("\n");

const SERVICE = `
variable "name" { type = string }
variable "image" { type = string }
locals { tags = { Name = var.name, Tier = length(var.name) % 2 == 0 ? "front" : "back" } }
resource "terraform_data" "image" { triggers_replace = var.image }
resource "terraform_data" "server" {
  count = 4
  input = merge(local.tags, { image = terraform_data.image.id, slot = count.index })
}
output "address" { value = terraform_data.server[0].output.image }`;

/** `size` instances: half in a repeated module, half in written blocks, and one more that reads all of those. */
export const estate = (image) => (size) => ({
  "service/main.tf": SERVICE,
  "main.tf": `
variable "image" { default = "${image}" }
module "service" {
  source   = "./service"
  for_each = toset(${JSON.stringify(each(size / 10, (i) => `s${i}`))})
  name     = each.key
  image    = var.image
}
${lines(
  size / 10,
  (i) => `resource "terraform_data" "record${i}" {
  count = 5
  input = { name = "r${i}-\${count.index}", target = module.service["s${i}"].address }
}`,
)}
resource "terraform_data" "index" { input = [${each(size / 10, (i) => `terraform_data.record${i}[0].output`)}] }`,
});

/** `size` written blocks, each with a conditional. */
export const blocks = (size, more = () => "") => ({
  "main.tf": `variable "large" { default = true }\n${lines(
    size,
    (i) => `resource "terraform_data" "b${i}" {\n  input = var.large ? "large-${i}" : "small"\n${more(i)}\n}`,
  )}`,
});

export const calls = (size) => ({
  "service/main.tf": SERVICE,
  "main.tf": lines(size, (i) => `module "m${i}" {\n  source = "./service"\n  name = "m${i}"\n  image = "1"\n}`),
});

export const run = (i, command, condition) => `run "r${i}" {
  command = ${command}
  variables { large = ${i % 2 === 0} }
  assert {
    condition     = ${condition}
    error_message = "Wrong input."
  }
}`;

/** `size` component instances of five objects: half written out in a tree, half in two repeated blocks that pair up. */
export const stack =
  (image, name = "app") =>
  (size) => {
    const component = (label, repeat, inputs) => `component "${label}" {
  ${repeat}
  source    = "./service"
  inputs    = { ${inputs} }
  providers = { terraform = provider.terraform.main }
}`;
    const base = (i) => `name = "b${i}", image = ${i > 0 ? `component.base${(i - 1) >> 1}.address` : `"${image}"`}`;
    const keys = JSON.stringify(each(size / 4, (i) => `a${i}`));
    return {
      "service/main.tf": SERVICE,
      "main.tfcomponent.hcl": `
required_providers { terraform = { source = "terraform.io/builtin/terraform" } }
provider "terraform" "main" {}
${lines(size / 2, (i) => component(`base${i}`, "", base(i)))}
${component(name, `for_each = toset(${keys})`, "name = each.key, image = component.base0.address")}
${component("web", `for_each = toset(${keys})`, `name = each.key, image = component.${name}[each.key].address`)}`,
    };
  };

export const WEB = 'output "web" {\n  type = list(string)\n  value = keys(component.web)\n}';

export const queues = (size) => ({
  "main.tf": `variable "name" {}\nresource "aws_sqs_queue" "q" {\n  count = ${size}\n  name = "\${var.name}\${count.index}"\n}`,
});

/** A state of `size` objects, each with an identity. */
export const identified = (size) => ({
  "terraform.tfstate": JSON.stringify({
    ...{ version: 4, terraform_version: "1.15.5", serial: 1, lineage: "bench", outputs: {} },
    resources: each(size, (i) => ({
      ...{ mode: "managed", type: "terraform_data", name: `b${i}` },
      provider: 'provider["terraform.io/builtin/terraform"]',
      instances: [
        { schema_version: 0, attributes: { id: `${i}` }, identity_schema_version: 0, identity: { name: `${i}` } },
      ],
    })),
  }),
});

export const ENCRYPTION = `terraform {
  encryption {
    key_provider "pbkdf2" "main" { passphrase = "not a secret, only long enough" }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state { method = method.aes_gcm.main }
    plan { method = method.aes_gcm.main }
  }
}`;

/** A provider instance for each hundred objects. */
export const regions = (size) => ({
  "main.tf": `
terraform {
  required_providers {
    random = { source = "registry.terraform.io/hashicorp/random" }
  }
}
locals { regions = toset(${JSON.stringify(each(size / 100, (i) => `r${i}`))}) }
provider "random" {
  alias    = "region"
  for_each = local.regions
}
resource "random_pet" "name" {
  for_each = { for i in ${numbers(size)} : "p\${i}" => "r\${i % ${size / 100}}" }
  provider = random.region[each.value]
}`,
});

export const NOTES = 'terraform {\n  required_providers {\n    notes = { source = "example.com/acme/notes" }\n  }\n}';

export const announced = (size) => ({
  "main.tf": `${NOTES}
action "notes_announce" "made" {
  count = ${size}
  config { text = "note \${count.index}" }
}
resource "terraform_data" "server" {
  count = ${size}
  lifecycle {
    action_trigger {
      events  = [after_create]
      actions = [action.notes_announce.made[count.index]]
    }
  }
}`,
});

/** About `size` kilobytes. */
export const manifests = (size) =>
  lines(
    size * 4,
    (i) => `- name: service-${i} # owned by team ${i % 17}
  image: "registry.example.com/team-${i % 17}/service:${(i * 7919) % 1000}.${i % 13}"
  replicas: ${i % 9}
  ports: [80, ${1024 + ((i * 31) % 9000)}]
  env:
    - name: TOKEN
      value: '${Math.imul(i, 2654435761).toString(36)}'
  script: |
    echo start ${i}
    exec ./serve --shard=${i % 64}`,
  );
