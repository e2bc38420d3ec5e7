import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { layerProblems } from "./problems.mjs";

function repositoryWith(name, files, dependencies = { "@planwalk/diagnostics": "*", yaml: "*" }) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  write("tooling/package.json", JSON.stringify({ devDependencies: { vitest: "*" } }));
  write(`packages/${name}/package.json`, JSON.stringify({ name: `@planwalk/${name}`, dependencies }));
  for (const [path, text] of Object.entries(files)) write(`packages/${name}/src/${path}`, text);
  return root;
}

test("declared imports from rows above pass, and tests may use Node and the shared tools", () => {
  const root = repositoryWith("hcl", {
    "a.ts":
      'import { ok } from "@planwalk/diagnostics";\nimport "yaml/util";\n// import "node:fs";\nexport * from "./b.ts";',
    "a.test.ts": 'import "node:fs";\nimport "vitest";\nimport "../../../tooling/testing/tools.mjs";',
  });
  expect(layerProblems(root)).toEqual([]);
});

test.each([
  ['import { x } from "left-pad";', "left-pad is not declared in package.json"],
  ['import type {\n  Value,\n} from "@planwalk/values";', "@planwalk/values is not declared in package.json"],
  ['import { test } from "vitest";', "vitest is not declared in package.json"],
  ['export * from "@planwalk/engine";', "@planwalk/engine is not in a row above packages/hcl"],
  ['import fs from "node:fs";', "node:fs is used above the host layer"],
  ['const fs = await import("fs/promises");', "fs/promises is used above the host layer"],
  ['import "../../values/src/index.ts";', "../../values/src/index.ts is outside the package"],
  ["const now = Date.now();", "Date.now is used above the host layer"],
])("%s fails", (source, problem) => {
  const root = repositoryWith("hcl", { "a.ts": `/** One\n * comment. */\n${source}` });
  expect(layerProblems(root)).toEqual([`packages/hcl/src/a.ts:3: ${problem}`]);
});

test("the host layer may use Node", () => {
  expect(layerProblems(repositoryWith("plugins", { "a.ts": 'import "node:fs";\nDate.now();' }))).toEqual([]);
});

test("declaring a lower package does not make it allowed", () => {
  expect(layerProblems(repositoryWith("hcl", {}, { "@planwalk/engine": "*" }))).toEqual([
    "packages/hcl/package.json: @planwalk/engine is not in a row above packages/hcl",
  ]);
});

test("a package without a row makes the script fail", () => {
  const script = fileURLToPath(new URL("check.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [script, repositoryWith("extra", {})], { encoding: "utf8" });
  expect(stdout).toContain("packages/extra: has no row");
  expect(status).toBe(1);
});

test("a circle fails once, also through types or a late import, and a diamond does not", () => {
  const diamond = { "a.ts": 'import "./b.ts";\nimport "./c.ts";', "b.ts": 'import "./c.ts";', "c.ts": "" };
  expect(layerProblems(repositoryWith("plans", diamond))).toEqual([]);
  for (const back of ['import type { A } from "./a.ts";', 'await import("./a.ts");']) {
    expect(layerProblems(repositoryWith("plans", { ...diamond, "c.ts": back }))).toEqual([
      "packages/plans/src/a.ts: is in a circle of 3 files: a.ts > c.ts > a.ts",
    ]);
  }
});

test("a declared circle passes as long as it stays in its place", () => {
  const inside = { "conversion/a.ts": 'import "./b.ts";', "conversion/b.ts": 'import "./a.ts";' };
  expect(layerProblems(repositoryWith("values", inside))).toEqual([]);
  const wider = { ...inside, "conversion/b.ts": 'import "../c.ts";', "c.ts": 'import "./conversion/a.ts";' };
  expect(layerProblems(repositoryWith("values", wider))).toEqual([expect.stringContaining("a circle of 3 files")]);
});

test("a folder of the engine imports only from earlier ones, but its tests may use any", () => {
  const files = { "index.ts": 'import "./plan/a.ts";', "plan/a.ts": 'import "../order/a.ts";', "order/a.ts": "" };
  const tests = { "order/a.test.ts": 'import "../index.ts";', "testing/a.ts": 'import "../index.ts";' };
  expect(layerProblems(repositoryWith("engine", { ...files, ...tests }))).toEqual([]);
  const breaches = { "order/b.ts": 'import type { A } from "../plan/a.ts";', "extra/a.ts": "" };
  expect(layerProblems(repositoryWith("engine", { ...files, ...breaches }))).toEqual([
    "packages/engine/src/extra/a.ts: its folder has no row in tooling/layers/rows.mjs",
    "packages/engine/src/order/b.ts:1: packages/engine/src/plan/a.ts is in a later layer than order",
  ]);
});

test("a test may use the test helpers of a package above its own, and nothing else of it", () => {
  const paths = ["values/src/testing/any.ts", "values/src/index.ts", "engine/src/testing/any.ts"];
  const root = repositoryWith("hcl", { "a.test.ts": paths.map((path) => `import "../../${path}";`).join("\n") });
  expect(layerProblems(root).map((problem) => problem.split(":")[1])).toEqual(["2", "3"]);
});
