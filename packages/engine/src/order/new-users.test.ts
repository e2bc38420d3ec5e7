import { expect, test } from "vitest";
import { appliedProject, block, errors, idle, lifecycle, lookup, nameIn, thing } from "../testing/cloud.ts";

const KEEPS_OLD = lifecycle("create_before_destroy = true");
const server = (zone, ...lines) => thing("server", `zone = "${zone}"`, ...lines);
const nodes = (count, ...lines) => thing("node", `count = ${count}`, `name = "node\${count.index}"`, ...lines);

/** The cloud's log of one round in which calls for `slow` take longer than all others together. */
async function logOf(before, after, slow) {
  const p = await appliedProject(before);
  p.cloud.on.apply = p.cloud.on.readData = async (request, answer) => {
    if (nameIn(request) === slow) for (let turn = 0; turn < 20; turn++) await idle();
    return answer();
  };
  expect(errors((await p.use(after).apply()).diagnostics)).toEqual([]);
  return p.cloud.log;
}

test("with create_before_destroy, the old object stays until a new dependent has been created", async () => {
  const after = server("b", KEEPS_OLD) + thing("user", "size = cloud_thing.server.id");
  expect(await logOf(server("a", KEEPS_OLD), after, "user")).toEqual(["create server", "create user", "delete server"]);
});

test("with create_before_destroy, the old object stays until a dependent data source has been read", async () => {
  const after = server("b", KEEPS_OLD) + lookup("probe", "depends_on = [cloud_thing.server]");
  const log = await logOf(server("a", KEEPS_OLD), after, "probe");
  expect(log).toEqual(["create server", "look up probe", "delete server"]);
});

test.each([
  ["create user", thing("user", "depends_on = [cloud_thing.node]")],
  ["look up user", lookup("user", "depends_on = [cloud_thing.node]")],
])("%s waits for the surplus instances of what it uses to be destroyed", async (step, user) => {
  expect(await logOf(nodes(2), nodes(1) + user, "node1")).toEqual(["delete node1", step]);
});

test("a new depends_on that names a module covers what this plan removes from it", async () => {
  const call = block('module "net"', 'source = "./net"');
  const before = { "main.tf": call, "net/main.tf": thing("route") };
  const after = { "main.tf": call + thing("user", "depends_on = [module.net]"), "net/main.tf": "" };
  expect(await logOf(before, after, "route")).toEqual(["delete route", "create user"]);
});

test("a data source waits for a change behind a resource that its module depends on", async () => {
  const files = (size) => ({
    "main.tf":
      thing("far", `size = "${size}"`) +
      thing("near", "depends_on = [cloud_thing.far]") +
      block('module "m"', 'source = "./m"', "depends_on = [cloud_thing.near]"),
    "m/main.tf": lookup("probe"),
  });
  expect(await logOf(files("s"), files("m"), "far")).toEqual(["update far", "look up probe"]);
});
