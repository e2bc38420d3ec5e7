import { positionAt } from "@planwalk/diagnostics/internal";
import type { FunctionTable } from "@planwalk/hcl";
import { expect, test } from "vitest";
import { createFunctions } from "../index.ts";
import { attempt, hostWith, run, runPlain } from "../testing/run.ts";

const files = { self: '${core::templatefile("self", {})}', shout: "${provider::x::shout(a)}", bad: "ok\n${a + 1}" };
const functions = createFunctions({ host: hostWith(files), impure: "run" });

test("a template cannot render a template, so it cannot recurse", () => {
  expect(() => run('templatefile("self", {})', {}, functions)).toThrow("may not call it");
  const t = "${templatestring(t, { t = t })}";
  expect(() => run("templatestring(t, { t = t })", { t })).toThrow("may not call it");
});

test("a template calls the functions of the scope that renders it", () => {
  const extended: FunctionTable = {
    get: (name) => functions.get(name === "provider::x::shout" ? "upper" : name),
    keys: () => functions.keys(),
  };
  expect(runPlain('templatefile("shout", { a = "hi" })', {}, extended)).toBe("HI");
});

test("a mistake in the template names its file and line", () => {
  expect(() => run('templatefile("bad", { a = [] })', {}, functions)).toThrow("bad:2");
});

test("a mistake inside an argument is reported at its own line", () => {
  const { diagnostics } = attempt('templatefile("bad", {\n\n a = [][0]\n})', {}, functions);
  expect(diagnostics.map(({ range }) => range && positionAt(range.file, range.start).line)).toEqual([3]);
});

test("a file that has changed is read again", () => {
  const disk = { page: "one" };
  const changing = createFunctions({ host: hostWith(disk), impure: "run" });
  expect(runPlain('templatefile("page", {})', {}, changing)).toBe("one");
  disk.page = "two";
  expect(runPlain('templatefile("page", {})', {}, changing)).toBe("two");
});
