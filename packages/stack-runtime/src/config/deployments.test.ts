import { toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { memoryStack } from "../index.ts";
import { problems } from "../testing/project.ts";
import { loadDeployments } from "./deployments.ts";

const load = (text) => loadDeployments(memoryStack({ "d.tfdeploy.hcl": text }));

test("a deployment's inputs may use locals, in any order", () => {
  const { value } = load(
    'deployment "a" { inputs = { n = local.b } }\nlocals {\nb = local.c + 1\nc = 1\n}\ndeployment "b" {}',
  );
  expect([...value.keys()]).toEqual(["a", "b"]);
  expect(toPlain(value.get("a").inputs.get("n"))).toBe(2);
});

test.each(['orchestrate "auto_approve" "x"', 'deployment_auto_approve "x"', 'deployment_group "x"'])(
  "%s is said to have no effect",
  (header) => expect(load(`${header} {}`)).toMatchObject({ ok: true, diagnostics: [{ severity: "warning" }] }),
);

test("a deployment needs only what its own inputs reach", () => {
  const { value } = load(`store "varset" "s" {}
    locals { other = store.varset.s.b }
    deployment "a" { inputs = { a = store.varset.s.stable.a } }`);
  expect(value.get("a").pending.needs.map(({ text }) => text)).toEqual(["store.varset.s.a"]);
});

test.each([
  ['deployment "a" { destroy = true }', "1 Needs the hosted service"],
  ['deployment "a" {}\ndeployment "a" {}', "2 Declared twice"],
  ['deployment "a" { inputs = 1 }', "1 Invalid inputs"],
  ['deployment "a" { inputs = { a = var.a } }', "1 var.a is not declared"],
  ["locals { a = local.a }", "1 Cycle"],
])("%s", (text, expected) => expect(problems(load(text).diagnostics)).toEqual([`d.tfdeploy.hcl:${expected}`]));
