import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../../tooling/testing/state-server.mjs";
import { openStack } from "../index.ts";
import { must, onDisk, stackAround, summaries, write } from "../testing/projects.ts";

const NOTE = ".planwalk-stack-backend";
const STRANDED = ["A state belongs to no deployment"];
const deployments = (...names) => ({ "a.tfdeploy.hcl": names.map((name) => `deployment "${name}" {}\n`).join("") });

async function applied(init, files = {}, env = {}) {
  const { dir } = await onDisk({ ...stackAround('resource "terraform_data" "db" {}'), ...files });
  const open = (options) => openStack({ dir, env, ...options });
  must(await (await open()).init(init));
  expect((await (await open()).converge()).status).toBe("complete");
  return { dir, open, checkOut: () => rmSync(join(dir, ".terraform"), { recursive: true }) };
}

async function server() {
  const started = await startStateServer();
  onTestFinished(started.stop);
  return started;
}

const asArguments = (settings) => Object.entries(settings).map((pair) => pair.join("="));
const hasNoChanges = async (stack) => expect((await stack.plan()).details?.root.applyable).toBe(false);

describe("a fresh checkout", () => {
  const elsewhere = { backend: "local", backendConfig: ["path=elsewhere.tfstate"] };

  test.each([{}, { backend: "local" }])("finds the state after init with %o", async (init) => {
    const { open, checkOut } = await applied(elsewhere);
    checkOut();
    must(await (await open()).init(init));
    await hasNoChanges(await open());
  });

  test("cannot be pointed at another place by mistake", async () => {
    const { open, checkOut } = await applied(elsewhere);
    checkOut();
    const outcome = await (await open()).init({ backend: "local", backendConfig: ["path=elswhere.tfstate"] });
    expect(summaries(outcome)).toEqual(["The backend has changed"]);
  });

  test("is refused if the environment leads to another, empty, state", async () => {
    const { address, ...rest } = (await server()).settingsFor("/app");
    const init = { backend: "http", backendConfig: asArguments(rest) };
    const { open } = await applied(init, {}, { TF_HTTP_ADDRESS: address });
    const plan = await (await open({ env: { TF_HTTP_ADDRESS: `${address}-other` } })).plan();
    expect(summaries(plan)).toEqual(["The backend is not the stack's"]);
  });

  test("with a note of version 1 must give the settings that lead to a state", async () => {
    const { dir, open, checkOut } = await applied(elsewhere);
    write(dir, { [NOTE]: "# The type of backend that holds this stack's states.\nv1 local\n" });
    await hasNoChanges(await open());
    checkOut();
    expect(summaries(await (await open()).init({ backend: "local" }))).toEqual(["The backend holds no state"]);
    must(await (await open()).init(elsewhere));
    await hasNoChanges(await open());
    expect(readFileSync(join(dir, NOTE), "utf8")).toContain("elsewhere.tfstate");
  });
});

test("the note keeps no address that may hold a secret", async () => {
  const settings = (await server()).settingsFor("/app?token=hunter2");
  const { dir } = await applied({ backend: "http", backendConfig: asArguments(settings) });
  expect(readFileSync(join(dir, NOTE), "utf8")).not.toMatch(/hunter2|open-sesame/);
});

describe.each([
  ["a local backend", async () => ({})],
  [
    "a backend that cannot list its states",
    async () => ({ backend: "http", backendConfig: asArguments((await server()).settingsFor("/app")) }),
  ],
])("on %s", (_, init) => {
  test.each([
    ["prod", deployments("prod")],
    ["default", {}],
  ])("renaming the deployment %s stops the plan until its state has followed", async (old, files) => {
    const { dir, open } = await applied(await init(), files);
    write(dir, deployments("production"));
    expect(summaries(await (await open()).plan())).toEqual(STRANDED);

    const text = must(await (await open({ deployment: old })).state.pull());
    must(await (await open()).state.push({ name: "pulled", text }));
    await hasNoChanges(await open());
  });

  test("a deployment may be deleted only once it has been destroyed", async () => {
    const { dir, open } = await applied(await init(), deployments("prod"));
    write(dir, deployments("staging"));
    expect(summaries(await (await open()).plan())).toEqual(STRANDED);
    write(dir, deployments("prod", "staging"));
    await (await open({ deployment: "prod" })).converge({ mode: "destroy" });
    write(dir, deployments("staging"));
    expect(summaries(await (await open()).plan())).toEqual([]);
  });
});
