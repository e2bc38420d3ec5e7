import { setTimeout as sleep } from "node:timers/promises";
import { defineProvider } from "@planwalk/providers";
import { expect, onTestFinished, test } from "vitest";
import { memoryState, openStack } from "./index.ts";
import { inMemory, onDisk, stackAround } from "./testing/projects.ts";

test("a cancel that waits for its turn while a plan is computed is seen before the apply begins", async () => {
  const main = 'resource "terraform_data" "a" {}';
  for (const project of [await inMemory(main), await openStack({ files: stackAround(main), state: memoryState() })]) {
    const cancel = new AbortController();
    const onPlan = () => void setImmediate(() => cancel.abort());
    expect((await project.converge({ signal: cancel.signal, onPlan })).status).toBe("cancelled");
    expect((await project.converge({ approve: () => false })).status).toBe("declined");
    const applied: string[] = [];
    await project.converge({
      onEvent: (event) => "step" in event && event.step === "apply" && applied.push(event.type),
    });
    expect(applied).toEqual(["step-start", "step-end"]);
  }
});

test("a plan that waits for nothing still hears a cancel", async () => {
  const cancel = new AbortController();
  const workspace = await inMemory('resource "terraform_data" "a" { count = 200000 }');
  const onEvent = () => void setImmediate(() => cancel.abort());
  const { diagnostics } = await workspace.plan({ signal: cancel.signal, onEvent });
  expect(diagnostics.map(({ summary }) => summary)).toEqual(["Cancelled"]);
});

test("many provisioners and provider functions at once set off no warning of Node's", async () => {
  const warnings: Error[] = [];
  const note = (warning: Error) => warnings.push(warning);
  process.on("warning", note);
  onTestFinished(() => void process.off("warning", note));
  const waiting = defineProvider({
    resources: {
      waiting_item: { schema: {}, create: (_, { signal }) => sleep(1, {}, { signal }), read: () => ({}), delete() {} },
    },
  });
  const main = `
    resource "waiting_item" "a" {
      count = 15
      provisioner "local-exec" { command = "touch \${count.index}; until [ $(ls | wc -l) = 15 ]; do sleep 0.05; done" }
    }`;
  const { dir } = await onDisk({});
  const workspace = await inMemory(main, { dir, providers: { waiting } });
  expect([(await workspace.converge({ parallelism: 15 })).status, warnings]).toEqual(["complete", []]);
});
