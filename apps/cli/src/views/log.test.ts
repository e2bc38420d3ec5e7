import { expect, test } from "vitest";
import { pluginDir, testWith } from "../../../../tooling/testing/tools.mjs";
import { project } from "../testing/project.ts";
import { openLogs } from "./log.ts";

function logged(env, ...lines) {
  let text = "";
  const { provider } = openLogs({ env, dir: ".", terminal: { printError: (more) => (text += more) } });
  for (const line of lines) provider?.({ source: "example.com/a/x", line });
  return text;
}

test("a provider's lines are kept by their level, and each stays one line", () => {
  const lines = ['{"@level":"trace","@message":"fine"}', '{"@level":"warn","@message":"a\\nb","n":1}', "[ERROR] bad"];
  expect(logged({ TF_LOG: "trace", TF_LOG_PROVIDER: "WARN" }, ...lines).replace(/^\S+ /gm, "")).toBe(
    "[WARN] provider.x: a\\nb n=1\n[ERROR] provider.x: [ERROR] bad\n",
  );
  expect(logged({ TF_LOG: "trace", TF_LOG_PROVIDER: "off" }, ...lines)).toBe("");
  expect(JSON.parse(logged({ TF_LOG: "json" }, lines[1]))).toMatchObject({ "@level": "warn", n: 1 });
});

testWith(
  ["provider:external"],
  "a real provider's log is shown without the secret that it quotes",
  async () => {
    const main = `
    variable "key" { sensitive = true }
    data "external" "a" { program = ["sh", "-c", "echo '{}' # plain \${var.key}"] }`;
    const { dir, planwalk, read } = project({ "main.tf": main });
    const env = { PATH: process.env.PATH, XDG_CACHE_HOME: dir, TF_VAR_key: "hunter<2>" };
    await planwalk(`init -plugin-dir=${pluginDir}`, { env });
    const planned = await planwalk("plan", { env: { ...env, TF_LOG_PROVIDER: "trace", TF_LOG_PATH: "log" } });
    expect(planned).toMatchObject({ exit: 0, stderr: "" });
    expect(read("log")).toMatch(/provider\.external.*# plain \(sensitive value\)/);
    expect(read("log")).not.toContain("hunter");
  },
  60_000,
);
