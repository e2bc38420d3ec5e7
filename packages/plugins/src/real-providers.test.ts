import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { defaultProvider } from "@planwalk/addrs";
import { blockType, proposedValue } from "@planwalk/schema/internal";
import {
  formatPath,
  fromPlain,
  nullValue,
  stringType,
  toPlain,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { expect, onTestFinished } from "vitest";
import { offlineEnv, providerPath, testWith } from "../../../tooling/testing/tools.mjs";
import { type PluginOptions, pluginProvider } from "./index.ts";
import { objectOf, scratchFolder, unwrap } from "./testing/support.ts";

const deferralAllowed = true;
const plain = (value: Value | undefined) => value && toPlain(value);

async function start(name: string, options?: Partial<PluginOptions>) {
  const cwd = scratchFolder();
  const env = { ...offlineEnv, HOME: cwd };
  const factory = pluginProvider({
    source: defaultProvider(name),
    executable: providerPath(name) ?? "",
    cwd,
    env,
    ...options,
  });
  onTestFinished(() => factory.close());
  const [schema, provider] = [unwrap(await factory.schema()), unwrap(await factory.start())];

  async function configure(settings = {}) {
    const config = objectOf(schema.provider, settings);
    expect((await provider.validateProviderConfig({ config })).diagnostics).toEqual([]);
    expect((await provider.configure({ config, deferralAllowed })).diagnostics).toEqual([]);
  }

  async function plan(type: string, settings: object, existing?: Value) {
    const block = schema.managed.get(type)?.block;
    if (!block) throw new Error(`There is no ${type}.`);
    const [config, prior] = [objectOf(block, settings), existing ?? nullValue(blockType(block))];
    const planned = await provider.plan({
      type,
      prior,
      config,
      proposed: proposedValue(block, prior, config),
      deferralAllowed,
    });
    expect(planned.diagnostics).toEqual([]);
    return { ...planned, apply: () => provider.apply({ type, prior, config, planned: planned.value }) };
  }

  return { schema, provider, configure, plan };
}

testWith(["provider:null"], "protocol 5 creates, reads, upgrades and replaces", async () => {
  const { provider, configure, plan } = await start("null");
  await configure();
  const type = "null_resource";
  const planned = await plan(type, { triggers: { a: "1" } });
  expect(planned.value.isWhollyKnown).toBe(false);
  const { value: prior = nullValue() } = await planned.apply();
  expect(plain(prior)).toEqual({ id: expect.stringMatching(/^\d+$/), triggers: { a: "1" } });
  expect(plain((await provider.read({ type, prior, deferralAllowed })).value)).toEqual(plain(prior));
  const upgraded = await provider.upgradeState({ type, version: 0, attributes: { id: "7" } });
  expect(plain(upgraded.value)).toEqual({ id: "7", triggers: null });
  expect((await plan(type, { triggers: { a: "2" } }, prior)).requiresReplace.map(formatPath)).toEqual([".triggers"]);
  expect((await provider.stop()).diagnostics).toEqual([]);
});

testWith(["provider:null"], "mutual TLS works, and so does a long temporary path", async () => {
  const { configure, plan } = await start("null", { mutualTls: true, env: { TMPDIR: `/${"long".repeat(30)}` } });
  await configure();
  expect((await (await plan("null_resource", {})).apply()).value?.isWhollyKnown).toBe(true);
});

testWith(["provider:random"], "import, ephemeral resources and a diagnostic's path", async () => {
  const { schema, provider, configure } = await start("random");
  await configure();
  const { objects } = await provider.import({ type: "random_integer", id: "5,1,9", deferralAllowed });
  expect(objects.map(({ type, value }) => [type, plain(value)])).toMatchObject([
    ["random_integer", { result: 5, max: 9 }],
  ]);

  const type = "random_password";
  const config = (length: number) => objectOf(schema.ephemeral.get(type)?.block, { length });
  const opened = await provider.openEphemeral({ type, config: config(12), deferralAllowed });
  expect(plain(opened.value)).toMatchObject({ result: expect.stringMatching(/^.{12}$/) });
  expect((await provider.closeEphemeral({ type, private: opened.private })).diagnostics).toEqual([]);
  const { diagnostics } = await provider.validateConfig({ mode: "ephemeral", type, config: config(0) });
  expect(diagnostics[0]).toMatchObject({ severity: "error", path: [{ kind: "attribute", name: "length" }] });
});

testWith(["provider:tls"], "a data source is read", async () => {
  const { schema, provider, configure, plan } = await start("tls");
  await configure();
  const key = plain((await (await plan("tls_private_key", { algorithm: "ED25519" })).apply()).value) as Record<
    string,
    string
  >;

  const config = objectOf(schema.data.get("tls_public_key")?.block, { private_key_pem: key.private_key_pem });
  const read = await provider.readData({ type: "tls_public_key", config, deferralAllowed });
  expect(plain(read.value)).toMatchObject({ public_key_pem: key.public_key_pem });
});

testWith(["provider:postgresql"], "a provider is told that write-only attributes are understood", async () => {
  const { schema, provider } = await start("postgresql");
  const type = "postgresql_role";
  const block = schema.managed.get(type)?.block;
  expect(block?.attributes.get("password_wo")?.writeOnly).toBe(true);
  const config = objectOf(block, { name: "a", password_wo: "secret", password_wo_version: "1" });
  expect((await provider.validateConfig({ mode: "managed", type, config })).diagnostics).toEqual([]);
});

testWith(["provider:time"], "a function gives a value, or an error that names the argument", async () => {
  const { provider } = await start("time");
  const call = (text: string) => provider.callFunction({ name: "rfc3339_parse", arguments: [fromPlain(text)] });
  expect(plain((await call("2020-02-03T04:05:06Z")).value)).toMatchObject({ year: 2020, month_name: "February" });
  expect((await call("noon")).error).toMatchObject({ argumentIndex: 0, message: expect.stringContaining("noon") });
});

testWith(["provider:helm"], "protocol 6 gives nested attributes and validates", async () => {
  const { schema, provider } = await start("helm");
  const type = "helm_release";
  const block = schema.managed.get(type)?.block;
  expect(block?.attributes.get("set")).toMatchObject({ nested: { nesting: "list" }, type: { kind: "list" } });
  expect(block?.attributes.get("set_wo")?.writeOnly).toBe(true);

  const validate = async (kind: string) => {
    const config = objectOf(block, { name: "a", chart: "b", set: [{ name: "x", value: "y", type: kind }] });
    return (await provider.validateConfig({ mode: "managed", type, config })).diagnostics;
  };
  expect(await validate("string")).toEqual([]);
  expect((await validate("wrong")).map(({ path = [] }) => formatPath(path))).toEqual([".set[0].type"]);
});

testWith(["provider:kubernetes"], "protocol 6 gives identities, and a real provider defers", async () => {
  const cluster = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void cluster.close());
  await once(cluster, "listening");
  const { schema, provider, configure, plan } = await start("kubernetes");
  const type = "kubernetes_namespace_v1";
  expect(schema.managed.get(type)?.identity?.block.attributes.get("name")?.required).toBe(true);

  await configure({
    host: `http://127.0.0.1:${(cluster.address() as AddressInfo).port}`,
    token: unknownValue(stringType),
  });
  expect(await plan(type, { metadata: [{ name: "a" }] })).toMatchObject({ deferred: "provider_config_unknown" });

  const identity = { name: "a", kind: "Namespace", api_version: "v1" };
  const version = schema.managed.get(type)?.identity?.version ?? 0;
  expect(plain((await provider.upgradeIdentity({ type, version, identity })).identity)).toEqual(identity);
});
