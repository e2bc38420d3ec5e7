import { positionAt } from "@planwalk/diagnostics/internal";
import { expect, test } from "vitest";
import { attempt, runPlain } from "../testing/run.ts";

test.each([
  ['merge(\n{},\n"a")', 1],
  ['lookup(\ntomap({}),\n"a")', 1],
  ['lookup(\n{},\n"a")', 2],
  ["setproduct(\n[{ a = [1] }, tomap({})], [1])", 2],
  ['format(\n"%",\n1)', 1],
  ['substr("a",\nnull, 1)', 2],
  ["slice([],\n1, 1)", 2],
  ['cidrsubnets("0.0.0.0/0",\n1)', 2],
])("%j fails on line %i, as in Terraform", (source, line) => {
  const { diagnostics } = attempt(source);
  expect(diagnostics.map(({ range }) => range && positionAt(range.file, range.start).line)).toEqual([line]);
});

test("coalesce passes over an argument that fails to convert", () => {
  expect(runPlain('coalesce(toset(["a"]), tolist([1]))')).toEqual([1]);
});
