// Plans 20 and then 200 component instances that share one provider instance, and fails if the larger plan takes more
// than 12 times as long or starts more provider processes. Run it after a build: node tooling/bench/stack.mjs
import { ok } from "../../packages/diagnostics/dist/index.js";
import { pluginProvider } from "../../packages/plugins/dist/index.js";
import { memoryState, openStack } from "../../packages/workspace/dist/index.js";
import { providerPath } from "../testing/locations.mjs";

const SIZES = [20, 200];
const REPEATS = 5;
const MOST_RATIO = 12;

const FILES = {
  "main.tfcomponent.hcl": `
    required_providers { random = { source = "hashicorp/random" } }
    provider "random" "main" {}
    variable "size" { type = number }
    component "pet" {
      for_each  = toset([for n in range(var.size) : "pet-\${n}"])
      source    = "./pet"
      inputs    = { prefix = each.key }
      providers = { random = provider.random.main }
    }
    output "names" {
      type  = list(string)
      value = [for pet in component.pet : pet.name]
    }`,
  "pet/main.tf": `
    variable "prefix" { type = string }
    resource "random_pet" "name" { prefix = var.prefix }
    resource "random_id" "tag" {
      prefix      = random_pet.name.id
      byte_length = 4
    }
    output "name" { value = random_id.tag.hex }`,
};

const executable = providerPath("random");
if (!executable) throw new Error("The random provider is missing. Run tooling/install-test-tools.sh.");
const source = { text: "registry.terraform.io/hashicorp/random", type: "random" };
const real = pluginProvider({ source, executable, cwd: process.cwd(), env: process.env });
// Fetched ahead, so that neither size is credited with a fixed cost that flatters the ratio.
const schema = await real.schema();
if (!schema.ok) throw new Error(schema.diagnostics[0].detail);

async function measure(size) {
  let processes = 0;
  const random = {
    schema: async () => ok(schema.value),
    start() {
      processes++;
      return real.start();
    },
  };
  const stack = await openStack({ files: FILES, state: memoryState(), providers: { random } });
  const started = performance.now();
  const plan = await stack.plan({ variables: { size } });
  const milliseconds = performance.now() - started;
  if (!plan.ok || plan.details.components.length !== size) throw new Error(JSON.stringify(plan.diagnostics));
  return { milliseconds, processes };
}

// The sizes take turns, so that a busy moment slows both. The first turn only warms up.
const turns = [];
for (let turn = 0; turn <= REPEATS; turn++) turns.push([await measure(SIZES[0]), await measure(SIZES[1])]);
await real.close();

const [small, large] = SIZES.map((size, index) => {
  const runs = turns.slice(1).map((turn) => turn[index]);
  const milliseconds = runs.map((run) => run.milliseconds).sort((a, b) => a - b)[REPEATS >> 1];
  const processes = Math.max(...runs.map((run) => run.processes));
  console.log(`${size} component instances: ${Math.round(milliseconds)} ms, ${processes} provider process(es)`);
  return { milliseconds, processes };
});
const ratio = large.milliseconds / small.milliseconds;
console.log(`ratio ${ratio.toFixed(1)}, at most ${MOST_RATIO}`);
process.exitCode = ratio <= MOST_RATIO && large.processes <= small.processes ? 0 : 1;
