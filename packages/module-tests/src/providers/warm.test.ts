import { defaultProvider } from "@planwalk/addrs";
import { ok } from "@planwalk/diagnostics";
import { objectValue, stringValue } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { keptWarm } from "./warm.ts";

test("one process validates each object once, and only a configuration starts another", async () => {
  const calls = [];
  let processes = 0;
  const start = async () => {
    const id = ++processes;
    const noting = (call) => async () => ({ diagnostics: [], count: calls.push(`${call} ${id}`) });
    return ok({ validateConfig: noting("validate"), configure: noting("configure"), close: noting("close") });
  };
  const factories = keptWarm(() => ({ start }));
  const borrow = async () => (await factories(defaultProvider("lab")).start()).value;
  for (const name of ["a", "a", "b"]) {
    const provider = await borrow();
    await provider.validateConfig({
      mode: "managed",
      type: "lab_item",
      config: objectValue([["name", stringValue(name)]]),
    });
    await provider.close();
  }
  const configured = await borrow();
  await configured.configure({});
  await configured.close();
  expect(calls).toEqual(["validate 1", "validate 1", "configure 2", "close 2"]);
});
