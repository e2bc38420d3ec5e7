import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished } from "vitest";
import { initArgs, planwalk, run, terraform } from "../../../../tooling/conformance/lib/cli.mjs";
import { openNamespace } from "../../../../tooling/testing/namespace.mjs";
import { referenceDir, testWith } from "../../../../tooling/testing/tools.mjs";

const TOOLS = ["kubernetes", "terraform", "provider:kubernetes", "provider:helm", "provider:local", "provider:random"];

async function example(isStack) {
  const dir = mkdtempSync(join(tmpdir(), "cluster-"));
  cpSync(new URL("../../../examples/cluster", import.meta.url), dir, {
    recursive: true,
    filter: (path) => !/tfstate|\/\.(clusters|terraform)/.test(path),
  });
  const { enter, close } = await openNamespace();
  onTestFinished(async () => {
    // The servers end when their leases go.
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
    await close();
  });
  const cwd = isStack ? join(dir, "as-stack") : dir;
  const env = {
    PATH: `${process.env.PATH}:${join(referenceDir, "bin")}`,
    HOME: dir,
    KUBECONFIG: undefined,
    HTTPS_PROXY: undefined,
    https_proxy: undefined,
  };
  async function does(program, args) {
    const { exit, stdout, stderr } = await run([...enter, ...program], args, { cwd, env });
    expect(exit, `${args.join(" ")}\n${stdout}${stderr}`).toBe(0);
    return stdout;
  }
  const ours = (...args) => does(planwalk, isStack ? ["stack", ...args] : args);
  await ours("init", initArgs.at(-1));
  const leaseOf = (generation) => join(cwd, ".clusters", String(generation), "lease");

  return {
    ours,
    running: () => readdirSync(join(cwd, ".clusters")).filter((generation) => existsSync(leaseOf(generation))),
    keepOldClusters() {
      const path = join(dir, "cluster/main.tf");
      writeFileSync(
        path,
        readFileSync(path, "utf8").replace("create_before_destroy = false", "create_before_destroy = true"),
      );
    },
    /** Applies, and gives the widget as the server has it. */
    async apply(generation, fields) {
      const variables = [`-var=generation=${generation}`, `-var=fields=${JSON.stringify(fields)}`];
      await ours("apply", "-auto-approve", ...variables);
      await (isStack
        ? ours("plan", "-detailed-exitcode", ...variables)
        : does(terraform, ["plan", "-detailed-exitcode", ...variables]));
      const [token] = readFileSync(leaseOf(generation), "utf8").split(",");
      const url = `https://127.0.0.1:${20443 + 10 * generation}/apis/example.test/v1/namespaces/default/widgets/one`;
      return JSON.parse(await does(["curl"], ["-fsk", "-H", `Authorization: Bearer ${token}`, url])).spec;
    },
  };
}

describe.each([
  ["a root module", false],
  ["a stack", true],
])("as %s", (_, isStack) => {
  testWith(
    TOOLS,
    "a cluster with a Helm release and a custom resource is created, changed, replaced in both orders and destroyed",
    async () => {
      const { apply, ours, running, keepOldClusters } = await example(isStack);
      const both = { size: "set", colour: "set" };
      expect(await apply(1, ["size"])).toEqual({ size: "set" });
      expect(await apply(1, ["size", "colour"])).toEqual(both);
      expect(await apply(2, ["size", "colour"])).toEqual(both);
      expect(running()).toEqual(["2"]);
      keepOldClusters();
      expect(await apply(3, ["size", "colour"])).toEqual(both);
      expect(running()).toEqual(["3"]);
      await ours("destroy", "-auto-approve", "-var=generation=3");
      expect(running()).toEqual([]);
    },
    400_000,
  );
});
