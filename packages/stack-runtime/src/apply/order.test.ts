import fc from "fast-check";
import { expect, test } from "vitest";
import { project, removed, thing } from "../testing/project.ts";

/** Each component may be linked to earlier ones, in one of the ways that a stack has. */
const designs = fc.array(
  fc.array(fc.constantFrom("none", "input", "after", "for_each"), { minLength: 4, maxLength: 4 }),
  {
    minLength: 2,
    maxLength: 5,
  },
);

function write(design) {
  const edges = [];
  const blocks = design.map((links, index) => {
    const linked = (kind) => links.slice(0, index).flatMap((link, to) => (link === kind ? `component.c${to}` : []));
    const ids = (kind) => `sha1(jsonencode([${linked(kind)}]))`;
    for (const [to, link] of links.slice(0, index).entries()) if (link !== "none") edges.push([`c${index}`, `c${to}`]);
    const more = `for_each = toset([${ids("for_each")}])\ndepends_on = [${linked("after")}]`;
    return thing(`c${index}`, { uses: ids("input"), more });
  });
  return { text: blocks.join(""), edges };
}

test("whatever the links, each component is created after its dependencies and leaves before them", async () => {
  const law = fc.asyncProperty(designs, fc.boolean(), async (design, isRemoved) => {
    const { text, edges } = write(design);
    const stack = project(text);
    await stack.converge();
    const created = [...stack.cloud.log];
    expect((await stack.plan()).plan.root).toMatchObject({ complete: true, applyable: false });

    stack.use(
      isRemoved
        ? stack
            .stored()
            .map((address) => removed(address))
            .join("")
        : text,
    );
    await stack.converge({ mode: isRemoved ? "normal" : "destroy" });
    const { log } = stack.cloud;
    expect([created.length, log.length, stack.stored()]).toEqual([design.length, design.length, []]);
    for (const [dependent, dependency] of edges) {
      expect(created.indexOf(`create ${dependency}`)).toBeLessThan(created.indexOf(`create ${dependent}`));
      expect(log.indexOf(`delete ${dependent}`)).toBeLessThan(log.indexOf(`delete ${dependency}`));
    }
  });
  await fc.assert(law, { seed: 6, numRuns: 15 });
});
