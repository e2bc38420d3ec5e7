import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const main = `
variable "token" { sensitive = true }
variable "zones" {}
data "acme_image" "base" {}
resource "acme_host" "web" {
  image = data.acme_image.base.id
  peer  = data.acme_image.base.peer
  env   = { TOKEN = var.token, MODE = "fast" }
  list  = [1, var.token]
}
resource "acme_disk" "zone" { for_each = var.zones }
`;

test("-json gives masks, and neither form shows a secret", async () => {
  const { planwalk } = project({ "main.tf": main, "data.json": '{"acme_image": {"id": "img"}}' });
  const json = await planwalk("inspect -json -var=token=hush -data=data.json");
  const { instances, deferred, diagnostics } = JSON.parse(json.stdout);
  expect(instances.find(({ mode }: { mode: string }) => mode === "managed")).toEqual({
    ...{ address: "acme_host.web", module: "", mode: "managed", type: "acme_host", name: "web" },
    config: { image: "img", env: { MODE: "fast" }, list: [1, null] },
    unknown: { peer: true, env: {}, list: [false, false] },
    sensitive: { env: { TOKEN: true }, list: [false, true] },
    range: expect.objectContaining({ filename: "main.tf", start: expect.objectContaining({ line: 5 }) }),
  });
  expect(deferred).toMatchObject([{ address: "acme_disk.zone[*]", waits_for: ["var.zones"] }]);
  expect([json.exit, diagnostics]).toEqual([0, []]);

  const text = await planwalk("inspect -var=token=hush");
  expect(text.stdout).toContain("# acme_host.web (main.tf:5)");
  expect(text.stdout + json.stdout).not.toContain("hush");
});

test("the enclosing checkout may be read, and without one only what is allowed", async () => {
  const files = { "live/main.tf": 'module "m" { source = "../shared" }', "shared/main.tf": 'resource "a_b" "c" {}' };
  const checkout = await project({ ...files, ".git/HEAD": "" }).planwalk("-chdir=live inspect");
  expect([checkout.exit, checkout.stdout]).toEqual([0, expect.stringContaining("module.m.a_b.c")]);

  const { planwalk } = project(files);
  const refused = await planwalk("-chdir=live inspect");
  expect([refused.exit, refused.stderr]).toEqual([1, expect.stringContaining("main.tf")]);
  expect((await planwalk("-chdir=live inspect -allow-read=../shared")).exit).toBe(0);
});

test.each(["-schema=main.tf", "-data=absent.json", "-schema=empty.json"])("%s is an error", async (flag) => {
  const { exit, stderr } = await project({ "main.tf": main, "empty.json": "{}" }).planwalk(`inspect ${flag}`);
  expect([exit, stderr]).toEqual([1, expect.stringContaining("Error")]);
});

test("a conditional is not refused for an attribute whose type only a schema would give", async () => {
  const inspecting = async (queue: string) => {
    const { planwalk } = project({
      "main.tf": `
        resource "random_pet" "queue" {}
        locals {
          plain  = true ? { on = true, tries = 3, queue = ${queue} } : {}
          looped = [for on in [true, false] : on ? [true, 3, ${queue}] : []]
        }`,
    });
    return (await planwalk("inspect")).exit;
  };
  expect(await inspecting("random_pet.queue.id")).toBe(0);
  expect(await inspecting("4")).toBe(1);
});
