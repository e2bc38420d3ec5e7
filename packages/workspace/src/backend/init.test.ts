import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../../tooling/testing/state-server.mjs";
import { openWorkspace } from "../index.ts";
import { addresses, must, onDisk, summaries, write } from "../testing/projects.ts";

const MAIN = 'resource "terraform_data" "app" {}';
const APP = ["terraform_data.app"];
const COPY = { onBackendChange: "migrate", approveCopies: () => "copy" } as const;

function block(type: string, settings: object = {}) {
  const lines = Object.entries(settings).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  return { "backend.tf": `terraform {\nbackend "${type}" {\n${lines.join("")}}\n}` };
}

/** A project that has been applied with no backend, and a server to move to. */
async function applied() {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const { dir, workspace } = await onDisk({ "main.tf": MAIN });
  await workspace.converge();
  const pointAt = (path: string) => write(dir, block("http", server.settingsFor(path)));
  const read = (name: string) => fs.readFileSync(join(dir, name), "utf8");
  return { server, dir, workspace, pointAt, read };
}

test("a local state moves to a new backend only with approval, and can come back", async () => {
  const { server, dir, workspace, pointAt, read } = await applied();
  const original = read("terraform.tfstate");
  pointAt("/app");
  expect(summaries(await workspace.init())).toEqual(["The state must be copied"]);
  expect(summaries(await workspace.plan())).toEqual(["The backend is not initialised"]);

  must(await workspace.init({ approveCopies: () => "copy" }));
  expect([server.states.get("/app"), read("terraform.tfstate.backup")]).toEqual([original, original]);
  expect([read("terraform.tfstate"), server.locks.size]).toEqual(["", 0]);

  fs.rmSync(join(dir, "backend.tf"));
  expect(summaries(await workspace.plan())).toEqual(["The backend has changed"]);
  must(await workspace.init(COPY));
  expect(read("terraform.tfstate")).toBe(original);
  expect(await addresses(workspace)).toEqual(APP);
});

test("a change of backend needs a choice, and reconfiguring copies nothing", async () => {
  const { server, workspace, pointAt } = await applied();
  pointAt("/old");
  must(await workspace.init(COPY));
  pointAt("/new");
  expect(summaries(await workspace.init())).toEqual(["The backend has changed"]);
  must(await workspace.init({ onBackendChange: "reconfigure" }));
  expect([must(await workspace.state.read()), [...server.states.keys()]]).toEqual([undefined, ["/old"]]);
});

test("a migration that fails or is locked out leaves the old backend in use", async () => {
  const { server, workspace, pointAt } = await applied();
  pointAt("/old");
  must(await workspace.init(COPY));
  pointAt("/new");
  server.locks.set("/old", '{"ID": "theirs", "Who": "a colleague"}');
  expect((await workspace.init(COPY)).diagnostics[0]?.detail).toContain("a colleague (ID theirs)");
  server.locks.clear();
  server.refuses = (method: string) => (method === "POST" ? 500 : 0);
  expect(summaries(await workspace.init(COPY))).toEqual(["Cannot store the state"]);
  pointAt("/old");
  expect([await addresses(workspace), server.locks.size]).toEqual([APP, 0]);
});

test("a state that a migration overwrites is kept", async () => {
  const { server, dir, workspace, pointAt, read } = await applied();
  const theirs = read("terraform.tfstate").replace(/"lineage": ".*"/, '"lineage": "theirs"');
  server.states.set("/app", theirs);
  pointAt("/app");
  const result = await workspace.init({ approveCopies: ([copy]) => (copy?.overwrites ? "copy" : undefined) });
  expect(summaries(result)).toEqual(["A state was overwritten"]);
  const kept = fs.readdirSync(join(dir, ".terraform")).filter((name) => name.startsWith("overwritten"));
  expect(kept.map((name) => read(`.terraform/${name}`))).toEqual([theirs]);
});

test("every workspace moves, unless the new backend has only one", async () => {
  const { dir, workspace, pointAt } = await applied();
  must(await workspace.workspaces.create("dev"));
  await workspace.converge();
  write(dir, block("local", { path: "main.tfstate", workspace_dir: "others" }));
  must(await workspace.init(COPY));
  expect(["main.tfstate", "others/dev/terraform.tfstate"].filter((name) => !fs.existsSync(join(dir, name)))).toEqual(
    [],
  );

  pointAt("/app");
  expect(summaries(await workspace.init(COPY))).toEqual(["A workspace was left behind"]);
  expect([must(await workspace.workspaces.selected()), await addresses(workspace)]).toEqual(["default", APP]);
  expect(summaries(await workspace.workspaces.create("more"))).toEqual(["Cannot create the workspace"]);
  const elsewhere = await openWorkspace({ dir, env: { TF_WORKSPACE: "dev" } });
  expect(summaries(await elsewhere.plan())).toEqual(["No named workspaces"]);
});

test("arguments add to the block and are remembered privately; the environment is not", async () => {
  const { server, dir, read } = await applied();
  const { address, username, password } = server.settingsFor("/app");
  write(dir, { ...block("http", { username: "nobody" }), "app.tfbackend": `address = "${address}"\nusername = "x"` });
  const workspace = await openWorkspace({ dir, env: { TF_HTTP_PASSWORD: password } });
  must(await workspace.init({ ...COPY, backendConfig: ["app.tfbackend", `username=${username}`] }));
  must(await workspace.init());
  expect(await addresses(workspace)).toEqual(APP);
  expect(read(".terraform/terraform.tfstate")).not.toContain(password);
  expect(fs.statSync(join(dir, ".terraform/terraform.tfstate")).mode & 0o777).toBe(0o600);

  // Other settings, but the same place: there is nothing to copy.
  const backendConfig = ["app.tfbackend", `username=${username}`, "retry_max=0"];
  must(await workspace.init({ onBackendChange: "migrate", backendConfig }));
});

test.each([
  [block("http", { pasword: "secret" }), []],
  [block("http", { address: "secret" }), []],
  [block("http", { retry_max: "secret" }), []],
  [block("http"), ["pasword=secret"]],
  [block("http"), ["secret"]],
  [block("s3"), ["endpoints={secret"]],
  [{ ...block("http"), file: "password = secret" }, ["file"]],
  [{ ...block("http"), file: 'password = "secret' }, ["file"]],
])("the mistake in %j %j is reported without the value", async (files, backendConfig) => {
  const { workspace } = await onDisk(files);
  const { ok, diagnostics } = await workspace.init({ backendConfig });
  expect(ok).toBe(false);
  expect(JSON.stringify(diagnostics)).not.toMatch(/(?<!hold a )secret/);
});

test("a server's failure is no empty state, and a state that it refuses can be pushed later", async () => {
  const { server, dir, workspace, pointAt, read } = await applied();
  pointAt("/app");
  must(await workspace.init(COPY));
  server.refuses = (method: string) => (method === "GET" ? 503 : 0);
  expect(summaries(await workspace.plan())).toEqual(["Cannot read the state"]);

  write(dir, { "more.tf": 'resource "terraform_data" "more" {}' });
  server.refuses = () => 0;
  const refuseWrites = () => {
    server.refuses = (method: string) => (method === "POST" ? 403 : 0);
  };
  const { diagnostics } = await workspace.apply(await workspace.plan(), { onEvent: refuseWrites });
  expect(diagnostics.map(({ detail }) => detail).join()).toContain("state push");
  server.refuses = () => 0;
  must(await workspace.state.push({ name: "errored.tfstate", text: read("errored.tfstate") }));
  expect(server.states.get("/app")).toContain('"more"');
});

test("-state can name a pulled copy to edit, but no file stands in for the shared state in a plan", async () => {
  const { dir, workspace, pointAt } = await applied();
  pointAt("/app");
  must(await workspace.init(COPY));
  const at = (state: string) => openWorkspace({ dir, env: {}, statePaths: { state } });
  expect(await addresses(await at("terraform.tfstate.backup"))).toEqual(APP);
  for (const file of ["absent", "terraform.tfstate"])
    expect(summaries(await (await at(file)).state.list())).toEqual(["Not a local state"]);
  for (const file of ["absent", "terraform.tfstate", "terraform.tfstate.backup"])
    expect(summaries(await (await at(file)).plan())).toEqual(["Not a local state"]);
});
