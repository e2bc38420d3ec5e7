import { expect, test } from "vitest";
import { filesInMemory } from "./in-memory.ts";

const files = filesInMemory({ "./main.tf": "", "app/a.tf": "", "app/deep/b.tf": "", "/etc/hosts": "" });

test.each([
  ["app", ["a.tf", "deep"]],
  ["./app/deep/../", ["a.tf", "deep"]],
  ["/", ["etc"]],
  ["ap", []],
])("the folder %s lists what is directly inside it", (path, names) => {
  expect(files.listDirectory(path)).toEqual(names);
});

test("a folder exists only through its files", () => {
  expect(["main.tf", "app/", "other"].map(files.fileKind)).toEqual(["file", "directory", undefined]);
});
