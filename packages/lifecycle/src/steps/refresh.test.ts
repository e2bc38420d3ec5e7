import { fromPlain, nullValue } from "@planwalk/values";
import { expect, test } from "vitest";
import { expectBlame, plain, resultOf, sensitiveIn } from "../testing/expectations.ts";
import { bytes, live, NO_OBJECT, type Quirks, secret, server, setUp, TYPE, withAttribute } from "../testing/server.ts";
import { importObject } from "./import.ts";
import { planRead, readDataSource } from "./read-data.ts";
import { refreshObject } from "./refresh.ts";

const refresh = (answer: Quirks["read"], prior = live()) => refreshObject(setUp({ read: answer }).subject, prior);

test("a refresh takes the provider's value, private data and identity, and keeps marks and history", async () => {
  const identity = fromPlain({ arn: "a" });
  const prior = live({ name: secret("a"), token: null }, { status: "tainted" });
  const { object } = resultOf(await refresh({ value: server({ name: "b" }), private: bytes("new"), identity }, prior));
  expect(object).toMatchObject({
    status: "tainted",
    dependencies: prior.dependencies,
    private: bytes("new"),
    identity,
  });
  expect(plain(object.value)).toMatchObject({ name: "b" });
  expect(sensitiveIn(object.value)).toEqual([".name", ".token"]);
});

test("null means that the object is gone, but null for its blocks means that there are none", async () => {
  expect(resultOf(await refresh({ value: NO_OBJECT })).object).toBeUndefined();
  const value = withAttribute(server(), "disk", nullValue(TYPE.attributes.get("disk")));
  expect(plain(resultOf(await refresh({ value })).object.value).disk).toEqual([]);
});

test("a deferred refresh leaves the object as it was", async () => {
  const prior = live();
  expect(resultOf(await refresh({ value: NO_OBJECT, deferred: "absent_prereq" }, prior)).object).toBe(prior);
});

test("a deposed object is refreshed too, and its events say which it is", async () => {
  const { subject, events } = setUp({}, { deposedKey: "00aa" });
  await refreshObject(subject, live());
  expect(events).toMatchObject(
    ["step-start", "step-end"].map((type) => ({ type, step: "refresh", deposedKey: "00aa" })),
  );
});

test("an import is followed by a refresh, whose object it gives", async () => {
  const { subject, methods } = setUp({ read: ({ prior }) => ({ value: withAttribute(prior, "name", "found") }) });
  const { object } = resultOf(await importObject(subject, { id: "i-1" }));
  expect(methods()).toEqual(["import", "read"]);
  expect(plain(object.value)).toMatchObject({ id: "i-1", name: "found" });
  expect(object).toMatchObject({ status: "ready", dependencies: [] });
});

const imported = (value = server(), type = "acme_server") => ({ type, value });

test("an import by identity may leave the attributes to the refresh, but not the identity", async () => {
  const key = { identity: fromPlain({ arn: secret("a") }) };
  const objects = [{ ...imported(NO_OBJECT), identity: fromPlain({ arn: "a" }) }];
  const { subject } = setUp({ import: { objects }, read: { value: server({ id: "found" }) } });
  expect(resultOf(await importObject(subject, key)).object.identity).toBe(objects[0].identity);
  expectBlame(await importObject(setUp().subject, key), "came back without one");
});

test.each([{ import: { objects: [] } }, { read: { value: NO_OBJECT } }])(
  "nothing to import is an error (%#)",
  async (quirks) => {
    const outcome = await importObject(setUp(quirks).subject, { id: "hunter2" });
    expect(outcome).toMatchObject({ ok: false, diagnostics: [{ summary: "Nothing to import" }] });
    expect(outcome.diagnostics[0].detail).not.toContain("hunter2");
  },
);

test.each([
  [[imported(), imported()], "2 objects"],
  [[imported(server(), "acme_disk")], "acme_disk"],
  [[imported(NO_OBJECT)], "null"],
  [[imported(server({ password: "x" }))], "web.password"],
  [[imported(withAttribute(server(), "name", 1))], "web.name"],
])("a faulty import is blamed (%#)", async (objects, text) => {
  expectBlame(await importObject(setUp({ import: { objects } }).subject, { id: "a" }), text);
});

test("a data source's result is marked as its configuration and schema say, read now or later", async () => {
  const { subject, events } = setUp({}, { mode: "data" });
  const config = server({ name: secret("a") });
  const { object } = resultOf(await readDataSource(subject, config));
  expect([plain(object.value).id, sensitiveIn(object.value)]).toEqual(["found", [".name", ".token"]]);
  expect(events).toMatchObject([
    { step: "apply", action: "read" },
    { step: "apply", value: object.value },
  ]);
  const change = planRead(subject, config, "read_because_dependency_pending");
  expect(change).toMatchObject({ action: "read", reason: "read_because_dependency_pending" });
  expect([plain(change.after).id, sensitiveIn(change.after)]).toEqual(["?", [".name", ".token"]]);
});

test("a data read that has to wait keeps no write-only value", () => {
  const { after } = planRead(setUp({}).subject, server({ name: "a", password: "hunter2" }), undefined);
  expect(after.entries.get("name").value).toBe("a");
  expect(after.entries.get("password").kind).toBe("null");
});
