import { NEW_RUN } from "@planwalk/deferring";
import { hasErrors } from "@planwalk/diagnostics";
import { destroysSomething } from "@planwalk/engine/internal";
import { objectsAtStake } from "@planwalk/plans/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Cloud } from "../../engine/src/properties/testing/cloud.ts";
import { search } from "../../engine/src/properties/testing/stories.ts";
import { surprises } from "../../engine/src/properties/testing/world.ts";
import { cloneStackState, combinedPlan, convergeStack } from "./internal.ts";
import { HEADER, project } from "./testing/project.ts";

const module = (keepsOld) => `
  variable "name" {}
  variable "n" {}
  variable "size" {}
  variable "shape" {}
  variable "uses" {}
  resource "cloud_thing" "it" {
    count = var.n
    name  = "\${var.name}/\${count.index}"
    size  = var.size
    shape = var.shape
    uses  = var.uses
    lifecycle { create_before_destroy = ${keepsOld} }
  }
  output "ids" { value = cloud_thing.it[*].id }
  output "echo" { value = sum(concat([0], cloud_thing.it[*].echo)) }`;

const earlier = fc.option(fc.nat(5), { nil: undefined, freq: 2 });
const links = fc.record({ keepsOld: fc.boolean(), uses: earlier, count: earlier, each: earlier, provider: earlier });
const settings = fc.record({ size: fc.integer({ min: 1, max: 2 }), shape: fc.constantFrom(0, 0, 0, 1) });
const chapter = fc.record({
  settings: fc.array(settings, { minLength: 5, maxLength: 5 }),
  fates: fc.option(fc.array(fc.constantFrom("succeeds", "succeeds", "fails", "fails halfway")), { nil: [], freq: 2 }),
});
const stories = fc.tuple(
  fc.array(links, { minLength: 2, maxLength: 5 }),
  fc.array(chapter, { minLength: 2, maxLength: 4 }),
);

/** Each component reads earlier ones: for what it uses, for its count, for its for_each and for its provider. */
function filesOf(components, settings) {
  const blocks = components.map((one, index) => {
    const source = (pick) => (pick === undefined || index === 0 ? undefined : `component.c${pick % index}["k"]`);
    const echo = (pick) => (source(pick) ? `${source(pick)}.echo` : "0");
    const { size, shape } = settings[index];
    return `provider "cloud" "p${index}" {\nconfig { token = ${echo(one.provider)} * 0 }\n}
      component "c${index}" {
        source    = "./${one.keepsOld ? "keeping" : "plain"}"
        for_each  = toset([${echo(one.each)} == -1 ? "never" : "k"])
        providers = { cloud = provider.cloud.p${index} }
        inputs    = { name = "c${index}", n = 1 + ${echo(one.count)} % 2, size = ${size}, shape = ${shape}, uses = ${source(one.uses) ? `${source(one.uses)}.ids` : "[]"} }
      }`;
  });
  return {
    "main.tfcomponent.hcl": HEADER + blocks.join("\n"),
    "plain/main.tf": module(false),
    "keeping/main.tf": module(true),
  };
}

const objectsIn = ({ components }) =>
  [...components].flatMap(([component, { state }]) =>
    [...state.instances()].flatMap(({ address, current, deposed }) =>
      [current ?? [], [...deposed.values()]]
        .flat()
        .map(({ attributes }) => ({ address: `${component}.${address.text}`, ...attributes })),
    ),
  );

function described(state, existing) {
  const objects = objectsIn(state);
  const names = new Map(objects.map(({ id, address }) => [id, existing.has(id) ? id : address]));
  return objects.map((object) => JSON.stringify(object).replace(/id-\d+/g, (id) => names.get(id) ?? id)).sort();
}

async function converged(stack, cloud, fates) {
  let announced: Set<string> | undefined;
  cloud.prepare(fates);
  const result = await convergeStack({
    run: NEW_RUN,
    async planRound(run) {
      const planned = await stack.plan({ run });
      expect(surprises(planned.diagnostics, ["Cannot replace under a deferred object"])).toEqual([]);
      return planned;
    },
    async applyRound(plan) {
      const whole = combinedPlan(plan);
      const destroyed = whole.changes.filter((change) => destroysSomething(change) && !change.deposedKey);
      expect(destroyed.filter(({ address }) => announced?.has(address.text) === false)).toEqual([]);
      const waiting = [...objectsAtStake(whole), ...whole.deferred.map(({ change }) => change.address)];
      announced = new Set(waiting.map(({ text }) => text));
      const used = objectsIn(stack.state).flatMap(({ address, uses }) => (announced.has(address) ? (uses ?? []) : []));
      const inUse = used.filter((id) => cloud.objects.has(id));
      const applied = await stack.applyPlan(plan);
      expect(surprises(applied.diagnostics)).toEqual([]);
      expect(inUse.filter((id) => !cloud.objects.has(id))).toEqual([]);
      return applied;
    },
  });
  expect([...surprises(result.diagnostics), ...cloud.complaints]).toEqual([]);
  const written = cloud.calls.flatMap(({ verb, id }) => (verb === "delete" ? [] : id));
  expect(written).toEqual([...new Set(written)]);
  return result;
}

test("a stack's run is refused, or ends where one round with the values known does", async () => {
  let long = 0;
  const property = fc.asyncProperty(stories, async ([components, chapters]) => {
    const cloud = new Cloud();
    const stack = project("", cloud);
    cloud.showsEcho = () => false;
    for (const { settings, fates } of chapters) {
      const files = filesOf(components, settings);
      const existing = new Set(cloud.objects.keys());
      const known = Object.assign(project(files, cloud.copy()), { state: cloneStackState(stack.state) });
      const single = await known.apply();
      expect(hasErrors(single.diagnostics) || !single.plan.root.complete).toBe(false);

      const { status, rounds } = await converged(stack.use(files), cloud, fates);
      expect(
        objectsIn(stack.state)
          .map(({ id }) => id)
          .sort(),
      ).toEqual([...cloud.objects.keys()].sort());
      if (status !== "complete") continue;
      expect(described(stack.state, existing)).toEqual(described(known.state, existing));
      if (rounds > 1) long++;
    }
  });
  await fc.assert(property, search(20));
  expect(long).toBeGreaterThan(5);
});
