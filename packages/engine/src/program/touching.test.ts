import { configAddress, targetContains, targetTouchesConfig } from "@planwalk/addrs/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyInstance } from "../../../addrs/src/testing/arbitraries.ts";
import { targetsTouching } from "./touching.ts";

test("the index finds the targets that touch a block, and so all that hold one of its instances", () => {
  const law = fc.property(fc.array(anyInstance, { minLength: 1 }), (instances) => {
    const targets = instances.flatMap(({ module, resource, key, text }) => [
      { kind: "module", module, text: module.text },
      { kind: "resource", module, resource, key, text },
    ]);
    for (const instance of instances) {
      const block = configAddress(instance.module.path, instance.resource);
      const found = new Set(targetsTouching(targets, block));
      expect(found).toEqual(new Set(targets.filter((target) => targetTouchesConfig(target, block))));
      expect(targets.filter((target) => targetContains(target, instance) && !found.has(target))).toEqual([]);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 100 });
});
