import { error, failed, ok } from "@planwalk/diagnostics";
import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { type ProvisionerStep, runProvisioners } from "../index.ts";
import { plain } from "../testing/expectations.ts";
import { ephemeral, SCHEMA, secret, setUp } from "../testing/server.ts";

const range = { file: { name: "main.tf", text: "provisioner" }, start: 0, end: 11 };

/** Steps that print their command, and fail if it starts with "fail". */
function shell() {
  const ran: string[] = [];
  const step = (command: unknown, more: Partial<ProvisionerStep> = {}): ProvisionerStep => ({
    type: "shell",
    onFailure: "fail",
    range,
    evaluate: async () => ok({ config: fromPlain({ command }), connection: undefined }),
    provisioner: {
      schema: SCHEMA.block,
      validate: () => [],
      async run({ config, onOutput }) {
        expect(config.deepMarks).toEqual([]);
        const line = plain(config).command;
        ran.push(line);
        onOutput(line);
        return line.startsWith("fail") ? [{ severity: "error", summary: "Command failed", detail: line }] : [];
      },
    },
    ...more,
  });
  return { ran, step };
}

test("provisioners run in order until one fails, unless it may", async () => {
  const { ran, step } = shell();
  const { subject, events } = setUp();
  const steps = [step("one"), step("fail 1", { onFailure: "continue" }), step("fail 2"), step("never")];
  expect(await runProvisioners(subject, steps)).toMatchObject([
    { detail: "fail 2", range, address: "acme_server.web" },
  ]);
  expect(ran).toEqual(["one", "fail 1", "fail 2"]);
  expect(events.slice(0, 3)).toMatchObject([
    { type: "provision-start" },
    { line: "one" },
    { type: "provision-end", failed: false },
  ]);
});

test("on_failure = continue excuses neither a mistake in the configuration nor an interruption", async () => {
  const { ran, step } = shell();
  const mistaken = step("", { onFailure: "continue", evaluate: async () => failed([error("Typo", "")]) });
  expect(await runProvisioners(setUp().subject, [mistaken, step("never")])).toMatchObject([{ summary: "Typo" }]);
  const diagnostics = await runProvisioners(
    setUp().subject,
    [step("never", { onFailure: "continue" })],
    AbortSignal.abort(),
  );
  expect(diagnostics).toMatchObject([{ summary: "Provisioning was interrupted" }]);
  expect(ran).toEqual([]);
});

test("nothing runs for a deposed object", async () => {
  const { ran, step } = shell();
  await runProvisioners(setUp({}, { deposedKey: "00aa" }).subject, [step("never")]);
  expect(ran).toEqual([]);
});

test.each([secret, ephemeral])("a secret command shows in neither the output nor the error (%#)", async (mark) => {
  const { ran, step } = shell();
  const { subject, events } = setUp();
  const diagnostics = await runProvisioners(subject, [step(mark("fail hunter2"))]);
  expect([ran, diagnostics.length]).toEqual([["fail hunter2"], 1]);
  expect(JSON.stringify([events, diagnostics])).not.toContain("hunter2");
});

test.each([
  ["provision-start", [], 1],
  ["provision-output", ["one", "two"], 0],
  ["provision-end", ["one"], 1],
])("with a hook that throws on %s, %j run", async (type, expected, errors) => {
  const { ran, step } = shell();
  const hook = (event) => {
    if (event.type === type) throw new Error("not today");
  };
  expect(await runProvisioners(setUp({}, { hook }).subject, [step("one"), step("two")])).toHaveLength(errors);
  expect(ran).toEqual(expected);
});
