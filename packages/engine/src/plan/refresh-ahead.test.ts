import { expect, test } from "vitest";
import { appliedProject, block, cleanPlan, FOR_SEED, idle, lifecycle, nameIn, seed, thing } from "../testing/cloud.ts";

const after = (earlier) => `size = cloud_thing.${earlier}.id`;
const CHAIN = thing("a") + thing("b", after("a")) + thing("c", after("b"));
const read = ({ cloud }) => cloud.callsOf("read").map(nameIn).sort();

/** What has been asked for while no read has answered. */
async function readAtOnce(project, options) {
  let answerAll = () => {};
  const allowed = new Promise((resolve) => (answerAll = resolve));
  project.cloud.on.read = (_, answer) => allowed.then(answer);
  const planning = cleanPlan(project, options);
  await idle();
  const atOnce = read(project);
  answerAll();
  await planning;
  return atOnce;
}

test("a chain is read at once, within the parallelism, and each object once", async () => {
  const project = await appliedProject(CHAIN);
  expect(await readAtOnce(project)).toEqual(["a", "b", "c"]);
  expect(read(project)).toEqual(["a", "b", "c"]);
  project.cloud.forget();
  expect(await readAtOnce(project, { parallelism: 2 })).toHaveLength(2);
});

test("so is a repeated module that depends on another as a whole", async () => {
  const call = (name, ...lines) => block(`module "${name}"`, 'source = "./m"', `name = "${name}"`, ...lines);
  const project = await appliedProject({
    "main.tf": call("a") + call("b", "count = 1", "depends_on = [module.a]"),
    "m/main.tf": `variable "name" {}\n${thing("x", "name = var.name", "count = length(var.name)")}`,
  });
  expect(await readAtOnce(project)).toEqual(["a", "b"]);
});

test("what is outside the targets, to be forgotten or deferred is not read", async () => {
  const project = await appliedProject(CHAIN);
  await cleanPlan(project, { targets: ["cloud_thing.b"] });
  expect(read(project)).toEqual(["a", "b"]);

  project.cloud.forget();
  const removed = block("removed", "from = cloud_thing.c", lifecycle("destroy = false"));
  await cleanPlan(project.use(thing("a") + thing("b", after("a")) + removed));
  expect(read(project)).toEqual(["a", "b"]);

  const behind = thing("each", FOR_SEED) + thing("later", "size = length(cloud_thing.each)");
  const deferring = await appliedProject(seed(1) + behind);
  await cleanPlan(deferring.use(seed(2) + behind));
  expect(read(deferring)).toEqual([]);
});

test("progress counts down to nothing", async () => {
  const told = [];
  await cleanPlan(await appliedProject(CHAIN), { onRefresh: ({ read, remaining }) => told.push([read, remaining]) });
  expect(told).toEqual([
    [1, 2],
    [2, 1],
    [3, 0],
  ]);
});

test("a minimal refresh reads what would change, and what that changes in turn", async () => {
  const project = await appliedProject(CHAIN + thing("d"));
  const [gone] = [...project.cloud.objects].find(([, { name }]) => name === "a");
  project.cloud.objects.delete(gone);
  project.use(CHAIN.replace('name = "a"', 'name = "a"\n  size = "2"') + thing("d"));
  const plan = await cleanPlan(project, { refresh: "minimal" });
  expect(plan.changes.map(({ action }) => action)).toEqual(["create", "update", "no-op", "no-op"]);
  expect([read(project), plan.unread]).toEqual([["a", "b"], 2]);
});

test("an apply that is short of slots keeps its longest chain going", async () => {
  const project = await appliedProject("");
  project.cloud.on.apply = (_, answer) => idle().then(answer);
  const wide = ["0", "1", "2"].map((digit) => thing(`_${digit}`)).join("");
  await project.use(wide + CHAIN).apply({ parallelism: 2 });
  const order = project.cloud.callsOf("apply").map(nameIn);
  expect([order.slice(0, 2), order.slice(2, 4)]).toEqual([
    expect.arrayContaining(["a"]),
    expect.arrayContaining(["b"]),
  ]);
});
