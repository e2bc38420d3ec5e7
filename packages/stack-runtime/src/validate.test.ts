import { formatPlace } from "@planwalk/diagnostics";
import { describe, expect, test } from "vitest";
import { HEADER, problems, project, removed, thing } from "./testing/project.ts";

const component = (body) => `component "a" {\nsource = "./thing"\n${body}\n}`;
const MAIN = "providers = { cloud = provider.cloud.main }";
const NAMED = 'inputs = { name = "a" }';
const errorsIn = async (files) =>
  problems(await project(files).validate()).map((line) => line.replace("main.tfcomponent.hcl:", ""));

// The header takes lines 1 and 2.
describe.each([
  ["absent inputs", component(MAIN), "3 Inputs are absent"],
  ["a missing input", component(`inputs = {}\n${MAIN}`), "5 Invalid inputs"],
  ["inputs that are no object", component(`inputs = "a"\n${MAIN}`), "5 Invalid inputs"],
  ["an input of the wrong type", component(`inputs = { name = [] }\n${MAIN}`), "5 Value does not fit the variable"],
  ["a provider deep in an input", thing("a", { uses: "[{ p = provider.cloud.main }]" }), "5 Invalid inputs"],
  ["an empty slot", component(NAMED), "3 Provider not assigned"],
  ["no provider", thing("a", { provider: '"main"' }), "6 Invalid provider configuration"],
  ["null", thing("a", { provider: "null" }), "6 Invalid provider configuration"],
  [
    "another provider",
    `${thing("a", { provider: "provider.terraform.x" })}provider "terraform" "x" {}`,
    "6 Invalid provider configuration",
  ],
  ["no such block", thing("a", { provider: "provider.cloud.other" }), "6 Not declared"],
  ["an undeclared provider", 'provider "aws" "x" {}', "3 Provider not declared"],
  [
    "an argument that the provider lacks",
    'provider "cloud" "x" {\nconfig { zone = 1 }\n}',
    expect.stringMatching(/^4 /),
  ],
  ["a name used twice", "locals { a = 1 }\nlocals { a = 2 }", "4 Declared twice"],
  ["a variable without a type", 'variable "a" {}', "3 Variable needs a type"],
  ["each without for_each", thing("a", { uses: "each.key" }), "5 No for_each here"],
  ["a mistake in a block with no instances", thing("a", { uses: "var.x", more: "for_each = {}" }), "5 Not declared"],
  ["depends_on a provider", thing("a", { more: "depends_on = [provider.cloud.main]" }), "7 Invalid depends_on"],
  ["depends_on no name", thing("a", { more: "depends_on = [component]" }), "7 Invalid depends_on"],
  ["removing a resource", removed("cloud_thing.it"), "4 Invalid address to remove"],
  ["inputs for a removed component", removed("component.a", "inputs = {}"), "7 Unexpected argument"],
  ["a stack that embeds itself", 'stack "a" { source = "./" }', "3 Stack embeds itself"],
  ["a remote stack", 'stack "a" { source = "example/a/b" }', "3 Module not available"],
  ["a provider in an output", 'output "a" {\ntype = any\nvalue = provider.cloud.main\n}', "5 Invalid output value"],
])("%s", (_, text, expected) => {
  test("is one error, at its line", async () => expect(await errorsIn(text)).toEqual([expected]));
});

test.each(['component.z["x"]', 'component.z["x"].id', "component.z.id"])(
  "depends_on %s warns, and waits for the whole block",
  async (target) => {
    const stack = project(
      thing("a", { more: `depends_on = [${target}]` }) +
        thing("z", { label: "each.key", more: 'for_each = toset(["x", "y"])' }),
    );
    const said = (await stack.validate()).map(({ severity, range }) => `${severity} ${formatPlace(range)}`);
    expect(said).toEqual(["warning main.tfcomponent.hcl:7"]);
    stack.cloud.failing.add("create y");
    await stack.apply();
    expect(stack.cloud.log).toEqual(["create x"]);
    stack.cloud.failing.clear();
    await stack.converge();
    expect(stack.cloud.log).toEqual(["create x", "create y", "create a"]);
  },
);

test("a provider that the stack lacks is one error: at the value if there is one, or else at the block", async () => {
  expect(await errorsIn({ "main.tfcomponent.hcl": thing("a") })).toEqual(["4 Not declared"]);
  expect(await errorsIn({ "main.tfcomponent.hcl": component(NAMED) })).toEqual(["1 Provider not declared"]);
});

test("a cycle is an error that names the chain", async () => {
  const text = `${thing("a", { provider: "provider.cloud.far" })}${thing("b", { uses: "component.a.id" })}
    locals { region = component.b.id }
    provider "cloud" "far" {
      config { region = local.region }
    }`;
  const [cycle, ...others] = await project(text).validate();
  expect(cycle.detail).toContain("component.a → provider.cloud.far → local.region → component.b → component.a");
  expect(others).toEqual([]);
});

test("a stack's variable may have a name that a module's may not", async () => {
  expect(await errorsIn('variable "version" { type = string }')).toEqual([]);
});

test("the JSON form means the same", async () => {
  const stack = project({
    "main.tfcomponent.json": JSON.stringify({
      required_providers: { cloud: { source: "hashicorp/cloud" } },
      variable: { region: { type: "string", default: "north" } },
      provider: { cloud: { main: { config: { region: "$" + "{var.region}" } } } },
      component: {
        a: { source: "./thing", inputs: { name: "a" }, providers: { cloud: "$" + "{provider.cloud.main}" } },
        b: {
          source: "./thing",
          inputs: { name: "b" },
          providers: { cloud: "$" + "{provider.cloud.main}" },
          depends_on: ["component.a"],
        },
      },
      output: { id: { type: "string", value: "$" + "{component.b.id}" } },
    }),
  });
  await stack.converge();
  expect(stack.cloud.log).toEqual(["create a in north", "create b in north"]);
  expect(stack.outputs()).toEqual({ id: "id-b" });
});

test("the graph follows locals, providers and embedded stacks", async () => {
  const graph = await project({
    "main.tfcomponent.hcl": `${HEADER}${thing("a")}${thing("c", { more: "depends_on = [stack.s]" })}
      locals { id = component.a.id }
      stack "s" {
        source = "./inner"
        inputs = { id = local.id }
      }`,
    "inner/main.tfcomponent.hcl": `${HEADER}variable "id" { type = string }\n${thing("b", { uses: "var.id" }).replace("./", "../")}`,
  }).graph();
  expect(graph.value.edges).toEqual([
    { from: "component.c", to: "stack.s.component.b" },
    { from: "stack.s.component.b", to: "component.a" },
  ]);
});

test("a provider and its components may both have no instances", async () => {
  const text = `${thing("a", { provider: "provider.cloud.none[each.key]", more: "for_each = {}" })}
    provider "cloud" "none" { for_each = {} }`;
  expect((await project(text).apply()).diagnostics).toEqual([]);
});
