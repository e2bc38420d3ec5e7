import { expect, test } from "vitest";
import { memoryState, openStack } from "../index.ts";
import { addresses, inMemory, must, stackAround, summaries } from "../testing/projects.ts";

const MAIN = `resource "terraform_data" "a" {}\nresource "terraform_data" "b" { input = terraform_data.a.id }`;
const STACK = stackAround(MAIN);
const stackInMemory = () => openStack({ files: STACK, state: memoryState(), env: {} });
const rejecting = () => Promise.reject(new Error("The sink is down."));

test("a listener that rejects is one warning, and the run goes on", async () => {
  for (const project of [await inMemory(MAIN), await stackInMemory()]) {
    const result = await project.converge({ onEvent: rejecting });
    expect([result.status, summaries(result)]).toEqual(["complete", ["A listener failed"]]);
    expect(result.diagnostics[0]?.detail).toContain("onEvent failed: The sink is down.");
  }
});

test("an object whose listener throws once it is created stays in the state", async () => {
  const workspace = await inMemory(MAIN);
  const { status } = await workspace.converge({
    onEvent(event) {
      if (event.type === "step-end" && event.step === "apply") throw new Error("No.");
    },
  });
  expect([status, await addresses(workspace)]).toEqual(["failed", ["terraform_data.a"]]);
});

test("a listener that throws about a component loses nothing", async () => {
  const stack = await stackInMemory();
  const result = await stack.converge({
    onEvent({ type }) {
      if (type === "component") throw new Error("No.");
    },
  });
  expect([result.status, summaries(result)]).toEqual(["complete", ["A listener failed"]]);
  expect([
    ...(must(await stack.state.read())
      .components.get("component.app")
      ?.state.instances() ?? []),
  ]).toHaveLength(2);
});

test.each(["onPlan", "approve"])(
  "when %s rejects, so does the call: nothing is applied or left locked",
  async (name) => {
    for (const project of [await inMemory(MAIN), await stackInMemory()]) {
      const applied: string[] = [];
      const onEvent = (event: { readonly address: string }) => {
        if ("step" in event && event.step === "apply") applied.push(event.address);
      };
      await expect(project.converge({ [name]: rejecting, onEvent })).rejects.toThrow("The sink is down.");
      expect(applied).toEqual([]);
      expect((await project.converge()).status).toBe("complete");
    }
  },
);
