import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { plain } from "../testing/expectations.ts";
import { ephemeral, SCHEMA, secret, setUp } from "../testing/server.ts";
import { type ProvisionerStep, runProvisioner } from "./provision.ts";

const range = { file: { name: "main.tf", text: "provisioner" }, start: 0, end: 11 };

/** Steps that print their command, and fail if it starts with "fail". */
function shell() {
  const ran: string[] = [];
  const step = (command: unknown, more: Partial<ProvisionerStep> = {}): ProvisionerStep => ({
    type: "shell",
    onFailure: "fail",
    range,
    config: fromPlain({ command }),
    connection: undefined,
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

test("a provisioner is announced, and its output passed on", async () => {
  const { subject, events } = setUp();
  expect(await runProvisioner(subject, shell().step("one"))).toEqual([]);
  expect(events).toMatchObject([
    { type: "provision-start" },
    { line: "one" },
    { type: "provision-end", failed: false },
  ]);
});

test("a failure is an error at the provisioner's block, unless it may fail", async () => {
  const { ran, step } = shell();
  const { subject } = setUp();
  expect(await runProvisioner(subject, step("fail 1", { onFailure: "continue" }))).toEqual([]);
  expect(await runProvisioner(subject, step("fail 2"))).toMatchObject([
    { detail: "fail 2", range, address: "acme_server.web" },
  ]);
  expect(ran).toEqual(["fail 1", "fail 2"]);
});

test("on_failure = continue does not excuse an interruption", async () => {
  const { ran, step } = shell();
  const diagnostics = await runProvisioner(
    setUp().subject,
    step("never", { onFailure: "continue" }),
    AbortSignal.abort(),
  );
  expect(diagnostics).toMatchObject([{ summary: "Provisioning was interrupted" }]);
  expect(ran).toEqual([]);
});

test("nothing runs for a deposed object", async () => {
  const { ran, step } = shell();
  await runProvisioner(setUp({}, { deposedKey: "00aa" }).subject, step("never"));
  expect(ran).toEqual([]);
});

test.each([secret, ephemeral])("a secret command shows in neither the output nor the error (%#)", async (mark) => {
  const { ran, step } = shell();
  const { subject, events } = setUp();
  const diagnostics = await runProvisioner(subject, step(mark("fail hunter2")));
  expect([ran, diagnostics.length]).toEqual([["fail hunter2"], 1]);
  expect(JSON.stringify([events, diagnostics])).not.toContain("hunter2");
});

test.each([
  ["provision-start", [], 1],
  ["provision-output", ["one"], 0],
  ["provision-end", ["one"], 1],
])("with a hook that throws on %s, %j run", async (type, expected, errors) => {
  const { ran, step } = shell();
  const hook = (event) => {
    if (event.type === type) throw new Error("not today");
  };
  expect(await runProvisioner(setUp({}, { hook }).subject, step("one"))).toHaveLength(errors);
  expect(ran).toEqual(expected);
});
