import { defineProvider } from "@planwalk/providers";
import { expect, test } from "vitest";
import { block, errors, FOR_SEED, lifecycle, seed } from "../testing/cloud.ts";
import { project } from "../testing/project.ts";

function bells(text) {
  const rung = [];
  const bell = defineProvider({
    actions: {
      bell_ring: {
        schema: { tune: { type: "string", required: true } },
        invoke({ tune }, { progress }) {
          progress(`playing ${tune}`);
          if (tune === "cracked") throw new Error("It is cracked.");
          rung.push(tune);
        },
      },
    },
  });
  return Object.assign(project(text, { providers: { bell } }), { rung });
}

const ring = (name, tune) => block(`action "bell_ring" "${name}"`, block("config", `tune = ${tune}`));
const door = (event, names, ...lines) =>
  block(
    'resource "terraform_data" "door"',
    ...lines,
    lifecycle(
      block("action_trigger", `events = [${event}]`, `actions = [${names.map((name) => `action.bell_ring.${name}`)}]`),
    ),
  );
const LATER = seed() + block('resource "terraform_data" "later"', FOR_SEED);
const COUNTED = "length(terraform_data.later)";

test.each([false, true])("an action runs once, in the round that can run it (saved plans: %s)", async (saved) => {
  for (const [text, rung] of [
    [ring("a", '"now"') + door("after_create", ["a"]), ["now"]],
    [ring("a", '"with its trigger"') + door("before_create", ["a"], `input = ${COUNTED}`), ["with its trigger"]],
    [ring("a", COUNTED) + door("before_create", ["a"]), ["2"]],
    [
      ring("a", '"first"') + ring("b", COUNTED) + ring("c", '"last"') + door("after_create", ["a", "b", "c"]),
      ["first", "2", "last"],
    ],
  ]) {
    const site = bells(LATER + text);
    expect(await site.converge({ saved })).toMatchObject({ status: "complete", rounds: 2, diagnostics: [] });
    await site.converge();
    expect(site.rung).toEqual(rung);
  }
});

test("a run that ends early names the actions that it still owes", async () => {
  const site = bells(LATER + ring("b", COUNTED) + door("after_create", ["b"]));
  const { diagnostics } = await site.converge({ approve: (_, round) => round === 1 });
  expect(diagnostics).toMatchObject([
    { detail: expect.stringContaining("action.bell_ring.b (after_create of terraform_data.door)") },
  ]);
});

test("an action is in the journal from before its trigger until its end", async () => {
  const site = bells(ring("a", '"one"') + door("after_create", ["a"]));
  const entries = [];
  await site.apply({
    recorder: { record: ({ kind, address }) => void entries.push(`${kind} ${address.resource.type}`) },
  });
  expect(entries).toEqual([
    "start action",
    "start terraform_data",
    "result terraform_data",
    "start action",
    "result action",
  ]);
});

test("what an action says is passed on, unless an argument is secret", async () => {
  const site = bells(ring("a", '"open"') + ring("b", 'sensitive("hush")') + door("after_create", ["a", "b"]));
  await site.apply();
  expect(site.events.flatMap(({ message }) => message ?? [])).toEqual([
    "playing open",
    expect.stringContaining("hidden"),
  ]);
});

test("an ephemeral value is no argument of an action, and a later event or failure mode names its version", async () => {
  const site = bells(`variable "v" {\n ephemeral = true\n}\n${ring("a", "var.v")}`);
  expect(errors(await site.validate())).toEqual(["Ephemeral value would be stored"]);
  expect(() => bells(ring("a", '"x"') + door("before_destroy", ["a"]))).toThrow("Needs Terraform 1.16");
});

const WALL = block('variable "v"') + block('resource "terraform_data" "wall"', "triggers_replace = var.v");
const REPLACED = door("before_create", ["a"], "triggers_replace = terraform_data.wall.id");

test("a replaced object is destroyed only after its before_create actions have succeeded", async () => {
  const site = bells(WALL + ring("a", "var.v") + REPLACED);
  await site.apply({ variables: { v: "first" } });
  const { diagnostics } = await site.apply({ variables: { v: "cracked" } });
  expect(errors(diagnostics)).toHaveLength(1);
  expect(Array.from(site.state.instances(), ({ address }) => address.resource.name).sort()).toEqual(["door", "wall"]);
  expect((await site.apply({ variables: { v: "second" } })).diagnostics).toEqual([]);
  expect(site.rung).toEqual(["first", "second"]);
});

test("an action that needs what can be made only after that destroy is refused in the plan", async () => {
  const site = bells(WALL + ring("a", "terraform_data.wall.id") + REPLACED);
  await site.apply({ variables: { v: "first" } });
  const { diagnostics } = await site.plan({ variables: { v: "second" } });
  expect(diagnostics).toMatchObject([{ summary: "The changes cannot be put in order" }]);
});

test("what an action says is hidden if an argument is a provider's copy of a secret", async () => {
  const site = bells(
    ring("a", "terraform_data.door.output") + door("after_create", ["a"], 'input = sensitive("hush-hush")'),
  );
  await site.apply();
  expect(site.events.flatMap(({ message }) => message ?? [])).toEqual([expect.stringContaining("hidden")]);
  expect(site.rung).toEqual(["hush-hush"]);
});
