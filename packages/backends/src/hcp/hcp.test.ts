import { expect, test } from "vitest";
import { startHcp } from "../../../../tooling/testing/clouds/hcp.mjs";
import { backend, lock, tryBackend } from "../testing/stores.ts";

const stateOf = (serial: number, lineage = "one") =>
  JSON.stringify({
    version: 4,
    serial,
    lineage,
    outputs: { city: { value: "Zürich", type: "string", sensitive: true } },
  });

async function start() {
  const hcp = await startHcp();
  const open = (type: string, workspaces: object, more = {}, env = {}) =>
    backend(type, { ...hcp.settings, workspaces, ...more }, { ...hcp.env, ...env });
  return { hcp, open, storeOf: (more = {}) => open("remote", { name: "app" }, more).store("default") };
}

test("a workspace is created by its first lock, executes locally, and is freed by its name", async () => {
  const { hcp, storeOf } = await start();
  const [ours, theirs] = [storeOf(), storeOf()];
  expect([await ours.read(), hcp.workspaces.size]).toEqual([undefined, 0]);
  await lock(ours);
  await ours.write(stateOf(1));
  expect(await theirs.read()).toBe(stateOf(1));
  const outputs = Buffer.from(hcp.workspaces.get("app").versions[0]["json-state-outputs"], "base64");
  expect(JSON.parse(`${outputs}`)).toEqual(JSON.parse(stateOf(1)).outputs);

  expect(await theirs.tryLock?.("test")).toEqual({ locked: false, holder: expect.stringContaining("ID acme/app") });
  await expect(theirs.forceUnlock?.("acme/other")).rejects.toThrow("acme/app");
  await theirs.forceUnlock?.("acme/app");
  await lock(theirs);
});

test("the token does not follow the state to another host", async () => {
  const { hcp, storeOf } = await start();
  hcp.add("app").versions.push({ state: Buffer.from(stateOf(1)) });
  await storeOf().read();
  const { url, headers } = hcp.requests.at(-1);
  expect([url.host, headers.authorization]).toEqual(["archive.test", undefined]);

  hcp.intercept = () => [200, { "tfe.v2": "https://archive.test/api/" }];
  await expect(storeOf().read()).rejects.toThrow("has its API on archive.test");
});

test("a write whose answer was lost counts, but another's state is not overwritten", async () => {
  const { hcp, storeOf } = await start();
  const store = storeOf();
  await lock(store);
  const { versions } = hcp.workspaces.get("app");
  hcp.intercept = ({ method }, answer) => method === "POST" && versions.length === 0 && answer() && [503];
  await store.write(stateOf(1));

  versions.push({ serial: 5, lineage: "one", state: Buffer.from(stateOf(5)) });
  await expect(store.write(stateOf(2))).rejects.toThrow("Not a successor");
  await store.read();
  await store.write(stateOf(1, "knowingly another"));
  expect(await store.read()).toBe(stateOf(1, "knowingly another"));
});

test.each([
  [{ organization: "other" }, 'no organization "other"'],
  [{ token: "expired" }, "does not accept the token"],
  [{ token: null }, "TF_TOKEN_hcp_test"],
])("%o is not an empty state", async (more, reason) => {
  await expect((await start()).storeOf(more).read()).rejects.toThrow(reason);
});

test.each(["remote", "agent"])("a workspace in the mode %s is refused, with what to change", async (mode) => {
  const { hcp, storeOf } = await start();
  const { attributes } = hcp.add("app", { "execution-mode": mode });
  await expect(lock(storeOf())).rejects.toThrow('choose the mode "Local"');
  expect(attributes.locked).toBe(false);
});

test.each([
  ["remote", { prefix: "app-" }, ["app-a", "app-b"]],
  ["cloud", { tags: ["app", "eu"] }, ["a", "b"]],
  ["cloud", { tags: { team: "web" }, project: "shop" }, ["a", "b"]],
])("%s with %o sees only its own workspaces", async (type, workspaces, names) => {
  const { hcp, open } = await start();
  hcp.add("my-app-x", { tags: ["app"] });
  const shared = open(type, workspaces);
  for (const name of ["b", "a", "c"]) await shared.create(name);
  await shared.remove("c");
  expect(await shared.workspaces()).toEqual(["a", "b"]);
  expect([...hcp.workspaces.keys()].sort()).toEqual([...names, "my-app-x"]);
  await expect(shared.store("default").read()).rejects.toThrow("no default workspace");
});

test("the variables can say all that an empty cloud block leaves out", async () => {
  const { hcp } = await start();
  const env = { ...hcp.env, TF_CLOUD_HOSTNAME: "hcp.test", TF_CLOUD_ORGANIZATION: "acme", TF_WORKSPACE: "app" };
  const shared = backend("cloud", { token: "dummy" }, env);
  await lock(shared.store("app"));
  expect([...hcp.workspaces.keys()]).toEqual(["app"]);
  await expect(shared.store("other").read()).rejects.toThrow('name one workspace, "app"');
});

test.each([
  ["remote", {}],
  ["remote", { name: "a", prefix: "b" }],
  ["cloud", { name: "a", tags: ["b"] }],
  ["cloud", { tags: "b" }],
])("%s refuses the workspaces %o", (type, workspaces) => {
  expect(tryBackend(type, { organization: "acme", workspaces }).diagnostics[0]?.detail).toContain('"workspaces');
});
