import { expect, test } from "vitest";
import { formatStackState } from "./state/file.ts";
import { HEADER, problems, project, thing } from "./testing/project.ts";

const TOKEN = 'output "token" {\n value = "hush-${cloud_thing.it.id}"\n ephemeral = true\n}';
const LOGIN = 'provider "cloud" "inner" {\n config { region = component.a.token }\n}\n';

test("an ephemeral output configures a provider, also in a destroy, and is never stored", async () => {
  const files = {
    "main.tfcomponent.hcl": HEADER + LOGIN + thing("a") + thing("b", { provider: "provider.cloud.inner" }),
    "thing/token.tf": TOKEN,
  };
  const stack = project(files);
  await stack.converge();
  expect(stack.cloud.log).toEqual(["create a", "create b in hush-id-a"]);
  expect(formatStackState({ state: stack.state, serial: 1, lineage: "", terraformVersion: "" })).not.toContain("hush");
  expect((await stack.plan()).plan.root.applyable).toBe(false);
  await stack.use(files).converge({ mode: "destroy" });
  expect(stack.cloud.log).toEqual(["delete b in hush-id-a", "delete a"]);
});

test("it cannot go to a variable that is stored", async () => {
  const stack = project({
    "main.tfcomponent.hcl": HEADER + thing("a") + thing("b", { uses: "component.a.token" }),
    "thing/token.tf": TOKEN,
  });
  expect(problems(await stack.validate())).toEqual([expect.stringMatching(/ephemeral/i)]);
});

test("an embedded stack takes a provider as providerconfig", async () => {
  const stack = project({
    "main.tfcomponent.hcl": `${HEADER}stack "s" {\n source = "./s"\n inputs = { clouds = { one = provider.cloud.main } }\n}`,
    "s/main.tfcomponent.hcl": `${HEADER}variable "clouds" { type = map(providerconfig(cloud)) }\n${thing("a", { provider: "var.clouds.one" }).replace("./thing", "../thing")}`,
  });
  await stack.converge();
  expect(stack.cloud.log).toEqual(["create a"]);
  const unknown = project('variable "p" { type = providerconfig(other) }');
  expect(problems(await unknown.validate())).toEqual([expect.stringContaining("Malformed type")]);
});
