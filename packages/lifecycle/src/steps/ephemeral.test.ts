import { setImmediate } from "node:timers/promises";
import { hasMark } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { expectBlame, plain, resultOf } from "../testing/expectations.ts";
import { bytes, ephemeral, failure, server, setUp, UNKNOWN } from "../testing/server.ts";
import { EphemeralResources } from "./ephemeral.ts";
import type { Clock } from "./lease.ts";

/** A clock that stands still. `ring` calls what is waiting, and lets its work settle. */
function stoppedClock() {
  const waiting = new Map<() => void, number>();
  const clock: Clock = {
    now: () => new Date(1000),
    after(milliseconds, callback) {
      waiting.set(callback, milliseconds);
      return () => void waiting.delete(callback);
    },
  };
  const ring = async () => {
    for (const callback of [...waiting.keys()]) if (waiting.delete(callback)) callback();
    await setImmediate();
  };
  return { resources: new EphemeralResources(clock), ring, waits: () => [...waiting.values()] };
}

const mode = "ephemeral";

test("an opened value is ephemeral, may come from one, and is in no event", async () => {
  const { subject, events } = setUp({}, { mode });
  const { value } = resultOf(await stoppedClock().resources.open(subject, server({ name: ephemeral("hunter2") })));
  expect([hasMark(value, "ephemeral"), plain(value).id]).toEqual([true, "opened"]);
  expect(events).toMatchObject([
    { step: "open", value: undefined },
    { step: "open", value: undefined },
  ]);
});

test("neither an unknown configuration nor a deferral opens anything", async () => {
  const { resources } = stoppedClock();
  const { subject, methods } = setUp({ openEphemeral: { deferred: "absent_prereq" } }, { mode });
  for (const config of [server({ name: UNKNOWN }), server()]) {
    const { value } = resultOf(await resources.open(subject, config));
    expect([hasMark(value, "ephemeral"), value.isWhollyKnown]).toEqual([true, false]);
  }
  await resources.closeAll();
  expect(methods()).toEqual(["validateConfig", "openEphemeral"]);
});

test("an object is renewed each time that it is due, with the latest private data, until it is closed", async () => {
  const { resources, ring, waits } = stoppedClock();
  const { subject, calls } = setUp(
    {
      openEphemeral: { private: bytes("1"), renewAt: new Date(1500) },
      renewEphemeral: { private: bytes("2"), renewAt: new Date(3000) },
    },
    { mode },
  );
  await resources.open(subject, server());
  expect(waits()).toEqual([500]);
  await ring();
  expect(waits()).toEqual([2000]);
  // This renewal is still under way when the close begins.
  await Promise.all([ring(), resources.closeAll()]);
  expect(waits()).toEqual([]);
  expect(calls.slice(2)).toMatchObject([
    { method: "renewEphemeral", private: bytes("1") },
    { method: "renewEphemeral", private: bytes("2") },
    { method: "closeEphemeral", private: bytes("2") },
  ]);
});

test("a failed renewal is not tried again, and is reported at the close", async () => {
  const { resources, ring, waits } = stoppedClock();
  const due = { renewAt: new Date(0) };
  const { subject, methods } = setUp(
    { openEphemeral: due, renewEphemeral: { ...due, diagnostics: failure() } },
    { mode },
  );
  await resources.open(subject, server());
  await ring();
  expect(waits()).toEqual([]);
  expect(await resources.closeAll()).toMatchObject([{ summary: "Out of stock" }]);
  expect(methods().at(-1)).toBe("closeEphemeral");
});

test("objects close in reverse order and once, whatever fails", async () => {
  const { resources } = stoppedClock();
  const closed: string[] = [];
  const hook = (event) => {
    if (event.step === "close" && event.type === "step-start") throw new Error("not today");
  };
  for (const name of ["a", "b", "c"]) {
    const closeEphemeral = () => {
      closed.push(name);
      return { diagnostics: failure() };
    };
    await resources.open(setUp({ closeEphemeral }, { mode, name, hook }).subject, server());
  }
  expect(await resources.closeAll()).toHaveLength(6);
  await resources.closeAll();
  expect(closed).toEqual(["c", "b", "a"]);
});

test("an object that disagrees with its configuration is blamed without being shown, and still closed", async () => {
  const { resources } = stoppedClock();
  const { subject, methods } = setUp({ openEphemeral: { value: server({ name: "hunter2" }) } }, { mode });
  const outcome = await resources.open(subject, server({ name: "a" }));
  expectBlame(outcome, "web.name");
  expect(outcome.diagnostics[0].detail).not.toContain("hunter2");
  await resources.closeAll();
  expect(methods().at(-1)).toBe("closeEphemeral");
});
