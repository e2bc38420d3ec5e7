import fc from "fast-check";
import { expect, test } from "vitest";
import { laidOut } from "./layout.ts";

/** A curve lies within the rectangle of its two ends, since its handles do. */
function stretchesOf(path) {
  let [x, y] = [0, 0];
  return Array.from(path.matchAll(/([MHC])([^MHC]+)/g), ([, step, text]) => {
    const numbers = text.split(" ").map(Number);
    const from = [x, y];
    [x, y] = step === "H" ? [numbers[0], y] : numbers.slice(-2);
    return [from, [x, y]];
  }).slice(1);
}

test("no arrow runs behind a box, in a graph with circles too", () => {
  const size = fc.record({ width: fc.integer({ min: 60, max: 380 }), height: fc.integer({ min: 50, max: 130 }) });
  const pairs = fc.array(fc.tuple(fc.nat(11), fc.nat(11)), { minLength: 5, maxLength: 30, size: "max" });
  const law = fc.property(fc.array(size, { minLength: 12, maxLength: 12 }), pairs, (sizes, ends) => {
    const edges = ends.filter(([from, to]) => from !== to).map(([from, to]) => ({ from: `n${from}`, to: `n${to}` }));
    const { boxes, arrows } = laidOut(
      sizes.map((one, index) => ({ ...one, address: `n${index}` })),
      edges,
    );
    const overlaps = (a, b, start, length) => Math.max(a, b) > start + 0.01 && Math.min(a, b) < start + length - 0.01;
    const hits = arrows
      .flatMap(({ path }) => stretchesOf(path))
      .filter(([a, b]) =>
        boxes.some((box) => overlaps(a[0], b[0], box.x, box.width) && overlaps(a[1], b[1], box.y, box.height)),
      );
    expect(hits).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 30 });
});
