import { fileURLToPath } from "node:url";
import { memoryState, mockProvider, openWorkspace, UNKNOWN } from "@planwalk/workspace";
import { expect, test } from "vitest";
// In a real project this is the whole output of `planwalk providers schema -json`.
import schema from "./schema.json" with { type: "json" };

const dir = fileURLToPath(new URL("queue", import.meta.url));
const aws = mockProvider(schema, {
  aws_sqs_queue: ({ name }) => ({ arn: `arn:aws:sqs:eu-west-1:1:${name}` }),
  "data.aws_caller_identity": { account_id: "1" },
});
const open = () => openWorkspace({ dir, state: memoryState(), providers: { aws }, env: {} });

test("each queue sends its failures to a queue of their own", async () => {
  const plan = await (await open()).plan({ variables: { queues: ["a", "b"] } });

  expect(plan.changes("module.worker")).toHaveLength(4);
  expect(plan.change('module.worker["a"].aws_sqs_queue.q')?.after).toMatchObject({
    name: "a",
    tags: { Account: "1" },
    redrive_policy: expect.stringContaining("arn:aws:sqs:eu-west-1:1:a-failed"),
  });
  expect(plan.outputs.urls?.a).toBe(UNKNOWN);
});

test("dropping a queue leaves the other alone", async () => {
  const workspace = await open();
  const { state } = await workspace.converge({ variables: { queues: ["a", "b"] } });
  expect(state?.outputs.urls).toEqual({ a: expect.any(String), b: expect.any(String) });

  const plan = await workspace.plan({ variables: { queues: ["b"] } });
  expect(plan.changes('module.worker["a"]').map(({ action }) => action)).toEqual(["delete", "delete"]);
  expect(plan.changes('module.worker["b"]').map(({ action }) => action)).toEqual(["no-op", "no-op"]);
});

test("there must be a queue", async () => {
  const plan = await (await open()).plan({ variables: { queues: [] } });
  expect(plan.diagnostics[0]?.detail).toContain("Name at least one queue.");
});
