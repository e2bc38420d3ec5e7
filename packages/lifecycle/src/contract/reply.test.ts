import { expect, test } from "vitest";
import { applyChange, planInstance, type Subject } from "../index.ts";
import { EphemeralResources } from "../steps/ephemeral.ts";
import { importObject } from "../steps/import.ts";
import type { Clock } from "../steps/lease.ts";
import { planDestroy } from "../steps/plan-destroy.ts";
import { readDataSource } from "../steps/read-data.ts";
import { refreshObject } from "../steps/refresh.ts";
import { expectBlame, resultOf } from "../testing/expectations.ts";
import { caution, desire, ephemeral, failure, live, secret, server, setUp } from "../testing/server.ts";

const clock: Clock = { now: () => new Date(0), after: () => () => {} };
const capabilities = { planDestroy: true, moveResourceState: false };

const deferrable = [
  ["refresh", "read", (subject: Subject) => refreshObject(subject, live())],
  ["import", "import", (subject: Subject) => importObject(subject, { id: "a" })],
  ["refresh after an import", "read", (subject: Subject) => importObject(subject, { id: "a" })],
  ["plan", "plan", (subject: Subject) => planInstance(subject, desire(), undefined)],
  ["delete", "plan", (subject: Subject) => planDestroy(subject, live(), { preventDestroy: false })],
  ["data read", "readData", (subject: Subject) => readDataSource(subject, server())],
  ["open", "openEphemeral", (subject: Subject) => new EphemeralResources(clock).open(subject, server())],
] as const;

test.each(deferrable)("a provider may defer a %s only where deferral is on", async (_, method, step) => {
  const quirks = { [method]: { deferred: "absent_prereq" } };
  expect(resultOf(await step(setUp(quirks, { capabilities }).subject)).deferred).toBe("absent_prereq");
  const { subject, calls } = setUp(quirks, { capabilities, deferralAllowed: false });
  expectBlame(await step(subject), "deferral is switched off");
  expect(calls.at(-1)).toMatchObject({ deferralAllowed: false });
});

test.each(deferrable)("a %s keeps the provider's warnings and fails with its errors", async (_, method, step) => {
  const warned = await step(setUp({ [method]: { diagnostics: caution } }, { capabilities }).subject);
  expect(warned).toMatchObject({ ok: true, diagnostics: [{ summary: "Careful", address: "acme_server.web" }] });
  const refused = await step(setUp({ [method]: { diagnostics: failure() } }, { capabilities }).subject);
  expect(refused).toMatchObject({ ok: false, diagnostics: [{ summary: "Out of stock" }] });
});

test.each(deferrable)(
  "a hook that throws stops a %s, at its start before the provider is asked",
  async (_, method, step) => {
    for (const type of ["step-start", "step-end"]) {
      const hook = (event) => {
        if (event.type === type) throw new Error("not today");
      };
      const { subject, methods } = setUp({}, { capabilities, hook });
      expect(await step(subject)).toMatchObject({ ok: false, diagnostics: [{ summary: "Stopped by a hook" }] });
      if (type === "step-start") expect(methods()).not.toContain(method);
    }
  },
);

test.each(["validateConfig", "plan", "apply"])("secrets that %s quotes are blanked", async (method) => {
  const detail = 'one-1, two-2, three-3, "fo\\"ur", public and a are all wrong';
  const { subject } = setUp({ [method]: { diagnostics: [{ severity: "error", summary: "one-1", detail }] } });
  const tags = { quoted: secret('fo"ur'), short: secret("a") };
  const desired = desire({
    name: secret("one-1"),
    token: "two-2",
    password: ephemeral("three-3"),
    zone: "public",
    tags,
  });
  const planned = await planInstance(subject, desired, undefined);
  const { diagnostics } = planned.ok
    ? await applyChange(subject, planned.value.change, desired.config, undefined)
    : planned;
  const blank = "(sensitive value)";
  expect(diagnostics).toMatchObject([
    { summary: blank, detail: `${blank}, ${blank}, ${blank}, "${blank}", public and a are all wrong` },
  ]);
});
