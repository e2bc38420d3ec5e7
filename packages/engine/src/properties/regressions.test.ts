import { describe, expect, test } from "vitest";
import { breachesOfConverge } from "./testing/converge-laws.ts";
import { surprises, world } from "./testing/world.ts";

const thing = (name: string, ...lines: string[]) =>
  `resource "cloud_thing" "${name}" {\n${[`name = "${name}"`, ...lines].join("\n")}\n}\n`;
const uses = (name: string) => `uses = [cloud_thing.${name}.id]`;
const anchors = (name: string) => `anchors = [cloud_thing.${name}.id]`;
const moved = (from: string, to: string) => `moved {\nfrom = ${from}\nto = ${to}\n}\n`;
const KEEP_OLD = "lifecycle { create_before_destroy = true }";

async function applied(files: string | Record<string, string>) {
  const { cloud, site } = world();
  await site.use(files).apply();
  /** Applies the next configuration and gives the calls, each of which must end before the next begins. */
  const next = async (changed: typeof files, fates: Parameters<typeof cloud.prepare>[0] = []) => {
    const before = new Map(cloud.objects);
    cloud.prepare(fates);
    expect(surprises((await site.use(changed).apply()).diagnostics)).toEqual([]);
    expect(cloud.calls.filter(({ start }, at) => start < (cloud.calls[at - 1]?.end ?? 0))).toEqual([]);
    return cloud.calls.map(({ verb, id }) => `${verb} ${(before.get(id) ?? cloud.objects.get(id))?.name}`);
  };
  return { cloud, site, next };
}

describe("a stored dependency follows a move", () => {
  const renamed = moved("cloud_thing.a", "cloud_thing.z");

  test("of a resource", async () => {
    const { next } = await applied(thing("a") + thing("b", uses("a")));
    expect(await next(thing("z", "shape = 2") + renamed)).toEqual(["delete b", "delete a", "create z"]);
  });

  test("of a module", async () => {
    const child = { "child/main.tf": `${thing("a")}output "id" { value = cloud_thing.a.id }` };
    const root = `module "m" { source = "./child" }\n${thing("b", "uses = [module.m.id]")}`;
    const { next } = await applied({ ...child, "main.tf": root });
    expect(await next(moved("module.m", "module.n"))).toEqual(["delete b", "delete a"]);
  });

  test("under a deferred object", async () => {
    const before = thing("seed") + thing("a") + thing("b", "count = 1", uses("a"));
    const after = thing("seed", "size = 1") + thing("b", "count = cloud_thing.seed.echo") + renamed;
    expect(await breachesOfConverge([before, after].map((text) => ({ files: { "main.tf": text } })))).toEqual([]);
  });
});

describe("where Terraform finds a cycle", () => {
  const first = thing("a") + thing("b", anchors("a"));
  const reversed = thing("a", anchors("b")) + thing("b");
  const inOrder = ["delete b", "delete a", "create b", "create a"];

  test("a reversed reference destroys in the old order and creates in the new", async () => {
    const { next } = await applied(first);
    expect(await next(reversed)).toEqual(inOrder);
  });

  test("a failed apply does not store both directions", async () => {
    const { next } = await applied(first);
    expect(await next(reversed, ["fails"])).toEqual(["delete b"]);
    expect(await next("")).toEqual(["delete b", "delete a"]);
  });

  test("where a refresh has stored both, the one that is configured is the newer", async () => {
    const { site, next } = await applied(first);
    await site.use(reversed).apply({ mode: "refresh-only" });
    expect(await next(reversed)).toEqual(inOrder);
  });

  const chain = thing("a") + thing("b", uses("a"), KEEP_OLD) + thing("c", uses("b"));

  test("a removed create_before_destroy object outlives its dependent's update", async () => {
    const { next } = await applied(chain);
    expect(await next(thing("a", "shape = 2") + thing("c"))).toEqual(["update c", "delete b", "delete a", "create a"]);
  });

  test("unless that update needs the replacement of what the object uses", async () => {
    const { next } = await applied(chain);
    const calls = await next(thing("a", "shape = 2") + thing("c", uses("a")));
    expect(calls).toEqual(["delete b", "delete a", "create a", "update c"]);
  });
});

test("a destroy fails at once for a provider argument that no round of it can make known", async () => {
  const { cloud, site } = await applied(thing("a"));
  const provider = 'provider "cloud" { token = terraform_data.never.output }\nresource "terraform_data" "never" {}\n';
  const { status, rounds } = await site.use(thing("a") + provider).converge({ mode: "destroy" });
  expect({ status, rounds, objects: cloud.objects.size }).toEqual({ status: "failed", rounds: 1, objects: 1 });
});
