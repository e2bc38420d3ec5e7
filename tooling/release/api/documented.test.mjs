import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { libraries, root } from "../repository.mjs";
import { documentationProblems } from "./documented.mjs";

const read = (...path) => readFileSync(join(...path), "utf8");
const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const manual = [read(root, "README.md"), ...pages.map((name) => read(root, "docs", name))].join("\n");
const all = [manual, ...libraries().map(({ dir }) => read(dir, "README.md"))].join("\n");

test.each(libraries())("$manifest.name exports exactly what is documented", ({ dir, manifest: { name } }) => {
  // The library's page is about this one package.
  const own = read(dir, "README.md") + (name === "@planwalk/workspace" ? read(root, "docs/library.md") : "");
  expect(documentationProblems(dir, name, { own, all })).toEqual([]);
});

test("each way in which an entry and its README can differ is named", () => {
  const dir = mkdtempSync(join(tmpdir(), "api-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, "dist"));
  const entry = "/** A. */\nexport type Good = 1;\n/** B. */\nexport type Hidden = 1;\nexport type Bare = 1;\n";
  writeFileSync(join(dir, "dist/index.d.ts"), entry);
  writeFileSync(join(dir, "dist/internal.d.ts"), 'export { inner, quiet } from "./inner.js";\n');
  const own = "`Good`, `Bare` and `inner()`, but not Hidden or `x.quiet`.\n| export | use |\n| `listed` | `no` |\n";
  expect(documentationProblems(dir, "p", { own, all: 'import { Good, gone } from "p";' })).toEqual([
    "Hidden is public, but not documented",
    "gone is documented, but not public",
    "listed is documented, but not public",
    "inner is documented, but not public",
    "Bare has no doc comment",
  ]);
});
