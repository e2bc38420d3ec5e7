import { defineProvider } from "@planwalk/providers";
import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { LogCensor } from "./log-censor.ts";

test("a secret argument of an action is blanked in the provider's log", async () => {
  const schema = { password: { type: "string", required: true, sensitive: true } };
  const censor = new LogCensor(undefined, undefined);
  const { value: provider } = await censor
    .watching(defineProvider({ actions: { bell_ring: { schema, invoke() {} } } }))
    .start();
  await provider.action({ step: "validate", type: "bell_ring", config: fromPlain({ password: "open-sesame" }) });
  expect(censor.blank("ringing with open-sesame")).toMatch(/^ringing with (?!.*sesame)/);
});
