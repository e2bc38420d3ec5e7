import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { planInstance } from "../index.ts";
import { expectBlame, plain, resultOf } from "../testing/expectations.ts";
import {
  desire,
  live,
  NO_OBJECT,
  path,
  type Quirks,
  SCHEMA,
  secret,
  server,
  setUp,
  UNKNOWN,
  withAttribute,
} from "../testing/server.ts";

const planWith = (answer: Quirks["plan"], desired = desire({ name: "a" }), prior = live()) =>
  planInstance(setUp({ plan: answer }).subject, desired, prior);

const planned = (attributes: object) => server({ id: "old", name: "a", ...attributes });

test.each([
  ["a value that is not the configured one", { value: planned({ name: "b" }) }, "web.name (main.tf:3)"],
  ["a value for an attribute that is not computed", { value: planned({ zone: "b" }) }, "web.zone"],
  ["a block that is not configured", { value: planned({ disk: [{ size: "1", serial: "s" }] }) }, "web.disk"],
  ["a value of the wrong type", { value: withAttribute(planned({}), "name", 1) }, "web.name"],
  ["a write-only value", { value: planned({ password: "x" }) }, "web.password"],
  ["no object", { value: NO_OBJECT }, "no object is planned"],
  ["a replacement for a path that does not exist", { requiresReplace: [path("colour")] }, "web.colour"],
  ["an unknown identity for an object that stays", { identity: fromPlain({ arn: UNKNOWN }) }, "identity.arn"],
  ["an identity of the wrong type", { identity: fromPlain({ arn: 1 }) }, "identity.arn"],
  ["a marked identity", { identity: fromPlain({ arn: secret("a") }) }, "marks"],
])("a provider that plans %s is blamed", async (_, answer, text) => {
  expectBlame(await planWith(answer), text);
});

test("the identity of an object that is still to be made may be unknown, but a type needs a schema for it", async () => {
  const identity = fromPlain({ arn: UNKNOWN });
  expect(resultOf(await planWith({ identity }, desire({ zone: "b" }))).change.afterIdentity).toBe(identity);
  const { subject } = setUp({ plan: { identity } }, { schema: { ...SCHEMA, identity: undefined } });
  expectBlame(await planInstance(subject, desire(), undefined), "declares none");
});

test("the second plan of a replacement is checked too", async () => {
  const answer = ({ prior }) => (prior.kind === "null" ? { value: planned({ password: "x" }) } : {});
  expectBlame(await planWith(answer, desire({ zone: "b" })), "web.password");
});

test("the legacy SDK is forgiven a plan that strays, but not a wrong type or a write-only value", async () => {
  const { change } = resultOf(await planWith({ legacy: true, value: planned({ name: "A" }) }));
  expect(plain(change.after)).toMatchObject({ name: "A" });
  expectBlame(await planWith({ legacy: true, value: withAttribute(planned({}), "name", 1) }), "web.name");
  expectBlame(await planWith({ legacy: true, value: planned({ password: "x" }) }), "web.password");
});

test.each([
  ["name", secret("hunter2"), "hunter3"],
  ["token", "hunter2", "hunter3"],
  ["tags", secret({ hunter2: "a" }), { hunter2: "b" }],
  ["tags", { a: secret("hunter2") }, { a: "hunter3" }],
])("the blame for a secret %s does not show it", async (name, configured, answered) => {
  const outcome = await planWith({ value: server({ id: "old", [name]: answered }) }, desire({ [name]: configured }));
  expectBlame(outcome, `web.${name}`);
  expect(outcome.diagnostics[0].detail).not.toContain("hunter");
});
