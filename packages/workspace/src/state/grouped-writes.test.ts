import fc from "fast-check";
import { expect, test } from "vitest";
import { GroupedWrites } from "./grouped-writes.ts";

test("each item is written once, in order, before its promise settles", async () => {
  const property = fc.asyncProperty(fc.array(fc.nat(3)), async (pauses) => {
    const written = [];
    const writes = new GroupedWrites(Promise.resolve(), (items) => written.push(...items));
    const checks = [];
    for (const [item, pause] of pauses.entries()) {
      for (let tick = 0; tick < pause; tick++) await undefined;
      checks.push(writes.add(item).then(() => expect(written).toContain(item)));
    }
    await Promise.all(checks);
    expect(written).toEqual([...pauses.keys()]);
  });
  await fc.assert(property, { seed: 1 });
});

test("items that come together share a write, up to a limit", async () => {
  const sizes = [];
  const writes = new GroupedWrites(Promise.resolve(), (items) => sizes.push(items.length));
  await Promise.all(Array.from({ length: 1200 }, (_, item) => writes.add(item)));
  expect(sizes).toEqual([1000, 200]);
});

test("a failure reaches every item of its group", async () => {
  const refuse = () => {
    throw new Error("full");
  };
  const written = [];
  const unready = new GroupedWrites(Promise.reject(new Error("unready")), (items) => written.push(...items));
  for (const writes of [unready, new GroupedWrites(Promise.resolve(), refuse)]) {
    const results = await Promise.allSettled([writes.add(1), writes.add(2)]);
    results.push(...(await Promise.allSettled([writes.add(3)])));
    expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
  }
  expect(written).toEqual([]);
});
