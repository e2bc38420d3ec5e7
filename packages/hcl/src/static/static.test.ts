import { textOf } from "@planwalk/diagnostics";
import { formatPath } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { parsed } from "../testing/run.ts";
import { staticPath } from "./paths.ts";
import { asKeyword, asList, asPairs, asReference } from "./readings.ts";
import { callsIn, referencesIn } from "./uses.ts";

test("references are found in keys and templates, and loop variables are not among them", () => {
  const expression = parsed('[for k, v in v.all : { key = a.b[k].c[d][*].e[f], (g) = "${v}${h.0}" } if k != i]');
  expect(referencesIn(expression).map(({ range }) => textOf(range))).toEqual([
    "v.all",
    "a.b[k].c[d]",
    "d",
    "f",
    "g",
    "h.0",
    "i",
  ]);
});

test("calls are found at any depth", () => {
  expect(callsIn(parsed('f(a[g()], "%{ if p::q::h() }x%{ endif }")')).map(({ name }) => name)).toEqual([
    "f",
    "g",
    "p::q::h",
  ]);
});

test("a keyword is a bare name, even one that is a literal", () => {
  const keywords = ["a", "null", "true", "a.b", "(a)", '"a"', "1"].map((text) => asKeyword(parsed(text)));
  expect(keywords).toEqual(["a", "null", "true", undefined, undefined, undefined, undefined]);
});

test("a keyword with steps is a reference, and a number with steps is not", () => {
  expect(asReference(parsed("null.west"))).toMatchObject({
    root: "null",
    steps: [{ kind: "attribute", name: "west" }],
  });
  expect(asReference(parsed("1[0]"))).toBeUndefined();
});

test("a path is static if its keys are literals", () => {
  const paths = asList(parsed('[a.b["c"][0].1, a[b], a["${1}"]]'))?.map((item) =>
    staticPath(asReference(item)?.steps ?? []),
  );
  expect(paths?.map((path) => path && formatPath(path))).toEqual(['.b["c"][0][1]', undefined, undefined]);
});

test("an object's key can be read as a reference", () => {
  expect(asPairs(parsed("{ aws.east = 1, aws = 2 }"))?.map(({ key }) => asReference(key)?.steps.length)).toEqual([
    1, 0,
  ]);
});
