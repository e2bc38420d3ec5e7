import fc from "fast-check";
import { expect, test } from "vitest";
import { renderPlanMarkdown } from "../index.ts";
import { at, change, plan } from "../testing/samples.ts";

const keyed = (key) => ({ ...at("x_server.a"), text: `x_server.a["${key}"]` });
const waiting = {
  change: change("create", undefined, {}, { address: at("x_server.late") }),
  reason: "deferred_prereq",
  causes: [{ kind: "count", subject: "x_server.many", unknowns: ["x_server.b.id"] }],
};

test("counts come first, then what is lost, then what waits and why, and no value is shown", () => {
  const changes = [
    change("create", undefined, { size: "huge", token: "hunter2" }, { address: at("x_server.b") }),
    change("delete", { id: "1" }, undefined, { address: at("x_server.c[2]"), reason: "delete_because_count_index" }),
    change("no-op", {}, {}, { address: at("x_server.d"), importing: { id: "hunter2" } }),
  ];
  expect(renderPlanMarkdown(plan({ changes, deferred: [waiting] }))).toMatchInlineSnapshot(`
    "**Plan:** 1 to import, 1 to add, 0 to change, 1 to destroy.

    **Deferred:** 1 to plan again once this round is applied.

    ### Destroyed or replaced

    \`\`\`diff
    - x_server.c[2] (because count no longer reaches its index)
    \`\`\`

    ### Deferred to a later round

    \`\`\`diff
    # count of x_server.many needs x_server.b.id, which is known after apply:
    ?   x_server.late (create)
    \`\`\`

    ### Created

    \`\`\`diff
    + x_server.b
    \`\`\`

    ### Imported, moved or read

    \`\`\`diff
    = x_server.d (imported)
    \`\`\`
    "
  `);
});

test("a huge plan fits in a comment, says what is left out, and still tells of what waits", () => {
  const changes = Array.from({ length: 3000 }, (_, n) =>
    change(n % 2 ? "create" : "delete", {}, {}, { address: keyed(`${"界".repeat(n === 0 ? 90_000 : 30)}${n}`) }),
  );
  const text = renderPlanMarkdown(plan({ changes, deferred: [waiting] }));
  expect(new TextEncoder().encode(text).length).toBeLessThanOrEqual(60_000);
  expect(text).toMatch(/1500 to destroy.*Destroyed.*And \d+ more lines.*x_server\.late.*Created/s);
});

test("no key changes anything outside its fence", () => {
  const outside = (key) =>
    renderPlanMarkdown(plan({ changes: [change("create", undefined, {}, { address: keyed(key) })] }))
      .split(/\r\n|[\r\n]/)
      .filter((line) => !line.startsWith("+ "));
  const piece = fc.constantFrom("\n", "\r", "```", "~~~", "@team", "<img>", "[a](b)", " ", "$1");
  const law = (key) => void expect(outside(key)).toEqual(outside("plain"));
  fc.assert(fc.property(fc.string({ unit: piece }), law), { seed: 1 });
});

test("an empty plan and a failed one are told apart", () => {
  expect(renderPlanMarkdown(plan({}))).toBe("**No changes.**\n");
  expect(renderPlanMarkdown(plan({ errored: true }))).toMatch(/^\*\*Planning failed/);
});
