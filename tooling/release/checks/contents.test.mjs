import { expect, test } from "vitest";
import { commandProblems, libraryProblems } from "./contents.mjs";

const essentials = { "package.json": "", "README.md": "", LICENSE: "" };
const manifest = {
  type: "module",
  sideEffects: false,
  exports: { ".": { types: "./dist/index.d.ts", default: "./dist/index.js" } },
  dependencies: { yaml: "^2", "@scope/types": "^1" },
};
const code = { "dist/index.js": "", "dist/index.d.ts": "" };
const sources = new Map([
  ["index.ts", 'import "node:fs";\nimport "./other.ts";\nawait import("yaml/util");'],
  ["other.ts", 'import type { T } from "@scope/types";'],
  ["other.test.ts", 'import "diff";'],
]);
const tarball = (manifest, files) => ({ manifest, files: new Map(Object.entries(files)), sources });

test("a proper library passes", () => {
  expect(libraryProblems(tarball(manifest, { ...essentials, ...code }))).toEqual([]);
});

test("each fault of a library is named", () => {
  const faulty = {
    exports: { ".": { "planwalk-source": "./src/index.ts", ...manifest.exports["."] } },
    dependencies: { yaml: "^2", diff: "^8" },
  };
  const files = { "package.json": "", "README.md": "", ...code, "dist/testing/fake.js": "", "src/index.ts": "" };
  expect(libraryProblems(tarball(faulty, files))).toEqual([
    "lacks LICENSE",
    "holds dist/testing/fake.js",
    "holds src/index.ts",
    'needs "type": "module"',
    'needs "sideEffects": false',
    'must export just "types" and "default": see "publishConfig"',
    "declares diff, but does not import it",
    "imports @scope/types, but does not declare it",
  ]);
});

test("the command needs licences beside each bundle, and no dependency", () => {
  const files = { ...essentials, "dist/a.cjs": "", "dist/a.legal.txt": "", "dist/b.cjs": "" };
  expect(commandProblems(tarball({ dependencies: { diff: "^8" } }, files))).toEqual([
    "lacks dist/NOTICE",
    "lacks dist/b.legal.txt",
    'is a bundle, so diff belongs in "devDependencies"',
  ]);
});
