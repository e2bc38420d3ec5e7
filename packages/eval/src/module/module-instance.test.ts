import { loadConfig, memorySource } from "@planwalk/configs";
import { waitBecause } from "@planwalk/deferring";
import { ok, Reporter } from "@planwalk/diagnostics/internal";
import { Expander } from "@planwalk/instances";
import { toPlain, unknownValue } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { CheckResults } from "../scope/check-results.ts";
import { moduleInstance } from "./module-instance.ts";
import { StaticModule } from "./static-module.ts";

const WAIT = waitBecause({ kind: "external", subject: "test", unknowns: [] });
const call = (name, ...lines) => `module "${name}" {\nsource = "./${name}"\n${lines.join("\n")}\n}\n`;
const output = (value) => `output "o" { value = ${value} }\n`;

/** Evaluates output `o` in each instance and placeholder of the innermost module called. `var.later` is unknown. */
async function outputs(files, ...path) {
  const { config } = loadConfig(memorySource({ ...files, "main.tf": `variable "later" {}\n${files["main.tf"]}` }));
  const reporter = new Reporter();
  const walk = {
    phase: { failedCondition: "error", resource: async () => undefined, unknownExpansion: () => ok(WAIT) },
    expander: new Expander(),
    checks: new CheckResults(),
    surroundings: { cwd: "/", workspace: "default", applying: false },
    given: () => ({ value: unknownValue() }),
    functionsIn: () => new Map(),
    reporter,
  };
  const root = moduleInstance(walk, new StaticModule(config.root, () => undefined), "instance");
  const inner = path.reduce((module, name) => module.calls.get(name).child, root.static);
  const values = {};
  for (const module of await root.descendants(inner))
    values[module.address.text] = (await module.output(inner.node.module.outputs.get("o")).promise)?.value;
  return { values, errors: reporter.drain().map(({ summary }) => summary) };
}

const passing = (repetition, argument, body = output("var.x")) =>
  outputs({ "main.tf": call("m", repetition, `x = ${argument}`), "m/main.tf": `variable "x" {}\n${body}` }, "m");

describe("count and each in a placeholder", () => {
  test.each([
    ["count", "count.index > -1 && count.index != null"],
    ["for_each", "each.key != null"],
  ])("under an unknown %s, %s holds", async (by, claim) => {
    expect(toPlain((await passing(`${by} = var.later`, claim)).values["module.m[*]"])).toBe(true);
  });

  test.each([
    ["count", "count.index", "number"],
    ["for_each", "each.key", "string"],
    ["for_each", "each.value", "dynamic"],
  ])("under an unknown %s, %s is an unknown %s", async (by, argument, kind) => {
    expect((await passing(`${by} = var.later`, argument)).values["module.m[*]"]).toMatchObject({
      kind: "unknown",
      type: { kind },
    });
  });

  test.each([
    ["count", "each.key", "No for_each here"],
    ["for_each", "count.index", "No count here"],
    ["count", "count.other", "Unknown attribute"],
    ["for_each", "each.other", "Unknown attribute"],
  ])("under %s, %s is an error", async (by, argument, summary) => {
    expect((await passing(`${by} = var.later`, argument)).errors).toEqual([summary]);
  });
});

describe("named values", () => {
  test("are as known as their inputs allow", async () => {
    const { values } = await passing(
      "count = var.later",
      "[1, count.index]",
      `locals { y = [var.x[0] + 1, var.x[1]] }\n${output("local.y")}`,
    );
    const [known, unknown] = values["module.m[*]"].items;
    expect([toPlain(known), unknown.kind]).toEqual([2, "unknown"]);
  });

  test("are kept for each partly expanded module, under its most specific prefix", async () => {
    const files = {
      "main.tf": call("a", "for_each = { p = var.later, q = var.later, r = 1 }", "x = each.key", "n = each.value"),
      "a/main.tf": `variable "x" {}\nvariable "n" {}\n${call("b", "count = var.n", "x = var.x")}`,
      "a/b/main.tf": `variable "x" {}\n${output("var.x")}`,
    };
    const { values } = await outputs(files, "a", "b");
    expect(Object.entries(values).map(([address, value]) => [address, toPlain(value)])).toEqual([
      ['module.a["p"].module.b[*]', "p"],
      ['module.a["q"].module.b[*]', "q"],
      ['module.a["r"].module.b[0]', "r"],
    ]);
  });

  test("their conditions are not checked", async () => {
    const body = 'output "o" {\nvalue = 1\nprecondition {\ncondition = var.x\nerror_message = "No."\n}\n}';
    expect((await passing("count = var.later", "false", body)).errors).toEqual([]);
    expect((await passing("count = 1", "false", body)).errors).toEqual(["Condition of an output failed"]);
  });
});

describe("a module call seen from a placeholder", () => {
  const seen = (value, ...lines) =>
    outputs(
      {
        "main.tf": call("a", "count = var.later"),
        "a/main.tf": call("b", ...lines) + output(value),
        "a/b/main.tf": output(1),
      },
      "a",
    );

  test("is an error if it is not declared", async () => {
    expect((await seen("module.none")).errors).toEqual(["Undeclared module"]);
  });

  test("is wholly unknown if it is repeated", async () => {
    expect((await seen("module.b", "count = 1")).values["module.a[*]"]).toEqual(unknownValue());
  });

  test("otherwise has an unknown for each output, so that a misspelled one is caught", async () => {
    expect([...(await seen("module.b")).values["module.a[*]"].entries]).toEqual([["o", unknownValue()]]);
    expect((await seen("module.b.oo")).errors).toHaveLength(1);
  });
});

test("a failure is reported once, however many values depend on it", async () => {
  const { errors } = await outputs({
    "main.tf": `locals {\nbad = 1 + "x"\na = local.bad\nb = local.bad\n}\n${output("[local.a, local.b]")}`,
  });
  expect(errors).toHaveLength(1);
});
