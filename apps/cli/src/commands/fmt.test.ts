import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const UNTIDY = "a=1\n";
const TIDY = "a = 1\n";
const FILES = { "a.tf": UNTIDY, "b.tfvars": TIDY, "notes.txt": UNTIDY, "sub/c.tf": UNTIDY, ".hidden/d.tf": UNTIDY };

test("it rewrites and lists what differs, and enters folders only when asked", async () => {
  const { planwalk, read } = project(FILES);
  expect(await planwalk("fmt")).toMatchObject({ exit: 0, stdout: "a.tf\n" });
  expect((await planwalk("fmt -recursive")).stdout).toBe("sub/c.tf\n");
  expect(Object.keys(FILES).map(read)).toEqual([TIDY, TIDY, UNTIDY, TIDY, UNTIDY]);
});

test("-check changes nothing, and -diff shows what it would", async () => {
  const { planwalk, read } = project(FILES);
  const { exit, stdout } = await planwalk("fmt -check -diff");
  expect([exit, read("a.tf")]).toEqual([3, UNTIDY]);
  expect(stdout).toMatch(/^a\.tf\n--- old\/a\.tf\n\+\+\+ new\/a\.tf\n@@.*@@\n-a=1\n\+a = 1\n$/);
});

test("standard input is formatted to standard output", async () => {
  expect(await project().planwalk("fmt -", { input: UNTIDY })).toMatchObject({ exit: 0, stdout: TIDY });
});

test("a broken file is reported and left alone, and the others are still formatted", async () => {
  const { planwalk, read } = project({ "a.tf": "a = {\n", "b.tf": UNTIDY });
  expect(await planwalk("fmt")).toMatchObject({ exit: 2, stderr: expect.stringContaining("a.tf") });
  expect([read("a.tf"), read("b.tf")]).toEqual(["a = {\n", TIDY]);
});

test.each([
  '"${(1 < 2)\n&& (3 < 4)}"',
  '"${ # why\n1}"',
  '"${1 # why\n}"',
  '"${1 // why\n+ 2}"',
  '"${(1) # why\n}"',
  '"${<<T\ntext\nT\n}"',
  '"${true ? "a" : <<T\ntext\nT\n}"',
  '"${upper(<<T\ntext\nT\n)}"',
  '"${/* a\nb */ 1}"',
])("%j is still valid once it has lost its quotes, and then stays as it is", async (expression) => {
  for (const input of [`a = ${expression}\nb = 1\n`, `a = ${expression} # note\n`, `block { a = ${expression} }\n`]) {
    const { planwalk } = project();
    const once = await planwalk("fmt -", { input });
    expect(once.exit).toBe(0);
    expect(await planwalk("fmt -", { input: once.stdout })).toMatchObject({ exit: 0, stdout: once.stdout });
  }
});
