import { expect, test } from "vitest";
import { Steps } from "../order/step.ts";
import { runSteps } from "./schedule.ts";

test("steps that wait for each other are a bug, where those behind a failure are not", async () => {
  const steps = new Steps();
  const first = steps.add({ kind: "join" });
  const second = steps.add({ kind: "join" });
  second.needs.push(first);
  await expect(runSteps(steps.all, async () => false)).resolves.toBeUndefined();
  first.needs.push(second);
  await expect(runSteps(steps.all, async () => true)).rejects.toThrow("wait for each other");
});
