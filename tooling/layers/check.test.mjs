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
