import { childModule, configAddress, covers, instanceAddress, ROOT_MODULE, resourceName } from "@planwalk/addrs";
import { fromPlain } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keysOf, SINGLE } from "./expansion.ts";
import { Expander, forEachExpansion } from "./index.ts";

const RESOURCE = resourceName("managed", "res", "c");
const UNKNOWN = { kind: "unknown", by: "count" };
const inner = (a, b) => childModule(childModule(ROOT_MODULE, "a", a), "b", b);
const BLOCK = configAddress(inner().path, RESOURCE);
const texts = (addresses) => addresses.map(({ text }) => text);

test("it lists the known instances in order, and the rest by their longest known prefix", () => {
  const expander = new Expander();
  expander.recordCall(ROOT_MODULE, "a", forEachExpansion(fromPlain({ y: 1, x: 1 })).value);
  expander.recordCall(childModule(ROOT_MODULE, "a", "x"), "b", UNKNOWN);
  expander.recordCall(childModule(ROOT_MODULE, "a", "y"), "b", { kind: "count", count: 2 });
  expander.recordResource(inner("y", 1), RESOURCE, { kind: "count", count: 2 });
  expander.recordResource(inner("y", 0), RESOURCE, UNKNOWN);
  const { known, partlyExpanded } = expander.resourceInstances(BLOCK);
  expect(texts(known)).toEqual(['module.a["y"].module.b[1].res.c[0]', 'module.a["y"].module.b[1].res.c[1]']);
  expect(texts(partlyExpanded)).toEqual(['module.a["x"].module.b[*].res.c[*]', 'module.a["y"].module.b[0].res.c[*]']);
});

test("an address is declared if it is listed, undecided if one pattern covers it, and otherwise gone", () => {
  const expansion = fc.oneof(
    fc.constantFrom(SINGLE, UNKNOWN),
    fc.nat(3).map((count) => ({ kind: "count", count })),
  );
  const key = fc.constantFrom(undefined, 0, 1, 2);
  fc.assert(
    fc.property(fc.infiniteStream(expansion), key, key, key, (stream, a, b, c) => {
      const expander = new Expander();
      const call = (parent, name) => {
        const { value } = stream.next();
        expander.recordCall(parent, name, value);
        return keysOf(value).map((each) => childModule(parent, name, each));
      };
      for (const module of call(ROOT_MODULE, "a").flatMap((parent) => call(parent, "b")))
        expander.recordResource(module, RESOURCE, stream.next().value);

      const address = instanceAddress(inner(a, b), RESOURCE, c);
      const { known, partlyExpanded } = expander.resourceInstances(BLOCK);
      const { kind } = expander.claim(address);
      expect(kind).not.toBe("unrecorded");
      expect(texts(known).includes(address.text)).toBe(kind === "declared");
      expect(partlyExpanded.filter((pattern) => covers(pattern, address))).toHaveLength(kind === "undecided" ? 1 : 0);
    }),
    { numRuns: 500 },
  );
});

test("nothing is concluded from an expansion that was never recorded", () => {
  expect(new Expander().claim(instanceAddress(inner(0, 0), RESOURCE, 0))).toEqual({ kind: "unrecorded" });
});

test("recording an expansion twice is a caller's bug", () => {
  const expander = new Expander();
  expander.recordCall(ROOT_MODULE, "a", SINGLE);
  expect(() => expander.recordCall(ROOT_MODULE, "a", SINGLE)).toThrow("already recorded");
});
