import { defaultProvider } from "@planwalk/addrs";
import { type StoredObject, storeObject } from "@planwalk/states";
import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { expectBlame, plain, resultOf, sensitiveIn } from "../testing/expectations.ts";
import { bytes, live, SCHEMA, secret, server, setUp, UNKNOWN } from "../testing/server.ts";
import { moveObject } from "./move.ts";
import { upgradeObject } from "./upgrade.ts";

const prior = live(
  { name: secret("a") },
  { status: "tainted", private: bytes("kept"), identity: fromPlain({ arn: "a" }) },
);
const current = storeObject(prior, SCHEMA);
const stored = (more: Partial<StoredObject>) => ({
  ...current,
  attributes: current.attributes,
  identity: current.identity,
  ...more,
});

test("an upgrade changes the attributes and nothing else", async () => {
  const { subject, calls } = setUp({ upgradeState: { value: server({ name: "b" }) } });
  const object = resultOf(await upgradeObject(subject, stored({ schemaVersion: 0, attributes: { title: "b" } })));
  expect(calls).toMatchObject([{ method: "upgradeState", version: 0, attributes: { title: "b" } }]);
  expect(object).toMatchObject({ status: "tainted", private: prior.private, dependencies: prior.dependencies });
  expect([plain(object.value).name, plain(object.identity)]).toEqual(["b", { arn: "a" }]);
  expect(sensitiveIn(object.value)).toEqual([".name", ".token"]);
});

test("at the same version, attributes that the schema has lost are dropped first, at any depth", async () => {
  const { subject, calls } = setUp({ upgradeState: { value: server() } });
  const kept = { tags: { any: "a" }, extra: { value: 1, type: "number" } };
  await upgradeObject(subject, stored({ attributes: { ...kept, gone: 1, disk: [{ size: "1", gone: 1 }] } }));
  expect(calls[0].attributes).toEqual({ ...kept, disk: [{ size: "1" }] });
});

test.each([{ schemaVersion: 2 }, { identitySchemaVersion: 2 }])(
  "%o is refused before the provider is asked",
  async (more) => {
    const { subject, calls } = setUp();
    expect((await upgradeObject(subject, stored(more))).diagnostics).toMatchObject([
      { summary: "Object is newer than its provider" },
    ]);
    expect(calls).toEqual([]);
  },
);

test("an older identity is upgraded and checked, and a damaged one is reported", async () => {
  const old = stored({ identitySchemaVersion: 0 });
  expect(plain(resultOf(await upgradeObject(setUp().subject, old)).identity)).toEqual({ arn: "upgraded" });
  const { subject } = setUp({ upgradeIdentity: { identity: fromPlain({ arn: UNKNOWN }) } });
  expectBlame(await upgradeObject(subject, old), "identity.arn");
  const damaged = await upgradeObject(subject, stored({ identity: { arn: [] } }));
  expect(damaged.diagnostics).toMatchObject([{ summary: "Unreadable identity in the state" }]);
});

test("a move between types is the new provider's work, if it offers that", async () => {
  const from = { provider: defaultProvider("other"), type: "other_server" };
  const { subject, calls } = setUp();
  const object = resultOf(await moveObject(subject, current, from));
  expect(calls).toMatchObject([{ sourceProvider: from.provider.text, sourceType: from.type, private: prior.private }]);
  expect([plain(object.value).id, object.status]).toEqual(["moved", "tainted"]);
  const unable = { ...subject, capabilities: { planDestroy: false, moveResourceState: false } };
  expect((await moveObject(unable, current, from)).diagnostics).toMatchObject([
    { summary: "Provider cannot move between types" },
  ]);
});
