import { expect, test } from "vitest";
import { createFunctions } from "../index.ts";
import { hostWith, run, runPlain } from "../testing/run.ts";

const host = hostWith({ "a.txt": "A", "sub/b.txt": "B", "sub/deep/c.json": "C", "/home/ada/d": "D" });
const functions = createFunctions({ host, impure: "run" });

test.each([
  ['file("sub/../a.txt")', "A"],
  ['file("~/d")', "D"],
  ['[fileexists("a.txt"), fileexists("b.txt")]', [true, false]],
  ['[abspath("sub/.."), pathexpand("~"), dirname("C:/a")]', ["/project", "/home/ada", "C:/"]],
  ['fileset("sub", "**")', ["b.txt", "deep/c.json"]],
  ['fileset("sub", "**/[^b].{json,txt}")', ["deep/c.json"]],
  ['fileset("sub/deep", "../*.t?t")', ["../b.txt"]],
  ['fileset("sub", "z[")', []],
])("%s", (source, expected) => {
  expect(runPlain(source, {}, functions)).toEqual(expected);
});

test("mistakes name the path", () => {
  expect(() => run('file("nope")', {}, functions)).toThrow('there is no file "nope"');
  expect(() => run('fileexists("sub")', {}, functions)).toThrow('"sub" is there, but it is a folder');
  expect(() => run('fileset("sub", "b[")', {}, functions)).toThrow("unfinished");
});

test("a failure of the host is a mistake that `try` can catch", () => {
  const readFile = () => {
    throw new Error("permission denied");
  };
  const locked = createFunctions({ host: { ...host, readFile }, impure: "run" });
  expect(() => run('file("a.txt")', {}, locked)).toThrow("permission denied");
  expect(runPlain('try(file("a.txt"), "none")', {}, locked)).toBe("none");
});
