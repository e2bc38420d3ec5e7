import { type Diagnostic, formatPlace } from "@planwalk/diagnostics";
import { HIGHEST_LIMITS, type Limits } from "@planwalk/hcl/internal";
import { expect, test } from "vitest";
import { addresses, inMemory, must, summaries } from "../testing/projects.ts";

const output = (expression: string) => `output "o" { value = ${expression} }\n`;
const told = ({ range, detail }: Diagnostic) => `${range && formatPlace(range)} ${detail}`;

/** Locals `v0` to `vN`, each made from the one before. */
function chain(length: number, step: (previous: string) => string): string {
  const lines = Array.from({ length }, (_, index) => `v${index + 1} = ${step(`local.v${index}`)}`);
  return `locals {\nv0 = "ab"\n${lines.join("\n")}\n}\n`;
}

const loops = (levels: number) => `${"[for i in range(1000) : ".repeat(levels)}1${"]".repeat(levels)}`;
const CALLS_TWICE = (name: string) => ["a", "b"].map((call) => `module "${call}" { source = "${name}" }\n`).join("");

test.each<[keyof Limits, string, string | Record<string, string>, Partial<Limits>?]>([
  ["nesting", "brackets", output("[".repeat(100_000))],
  ["nesting", "JSON", { "main.tf.json": `{"locals":{"a":${"[".repeat(100_000)}` }],
  ["nesting", "a lowered limit", output("((((((1))))))"), { nesting: 5 }],
  ["instances", "a count", 'resource "terraform_data" "a" { count = 2000000000 }'],
  ["instances", "a for_each", 'resource "terraform_data" "a" { for_each = { a = 1, b = 2 } }', { instances: 1 }],
  [
    "instances",
    "counts that multiply",
    {
      "main.tf": 'module "m" {\nsource = "./m"\ncount = 20\n}',
      "m/main.tf": 'resource "terraform_data" "a" { count = 20 }',
    },
    { instances: 100 },
  ],
  [
    "moduleCalls",
    "calls that double",
    { "main.tf": CALLS_TWICE("./m"), "m/main.tf": CALLS_TWICE("./n"), "m/n/main.tf": "" },
    { moduleCalls: 5 },
  ],
  ["stringLength", "a template", chain(45, (v) => `"\${${v}}\${${v}}"`), { stringLength: 1000 }],
  ["stringLength", "a function", chain(45, (v) => `join("", [${v}, ${v}])`), { stringLength: 1000 }],
  ["valueSize", "a tuple that doubles", chain(45, (v) => `[${v}, ${v}]`) + output("local.v45")],
  ["valueSize", "a product", output("setproduct(range(1000), range(1000), range(1000), range(1000))")],
  ["valueSize", "loops in loops", output(loops(5)), { valueSize: 10_000 }],
  ["valueDepth", "a chain of wrappers", chain(3000, (v) => `[${v}]`) + output("local.v3000")],
  ["valueDepth", "decoded JSON", output(`jsondecode("${"[".repeat(300)}${"]".repeat(300)}")`)],
  ["numberBits", "a product of numbers", output("1e200 * 1e200"), { numberBits: 500 }],
])("%s refuses %s once, by name and place", async (name, _what, files, limits) => {
  const { diagnostics } = await (await inMemory(files, { limits })).plan();
  expect(diagnostics.map(told)).toEqual([expect.stringMatching(new RegExp(`main\\.tf.*limit "${name}"`, "s"))]);
});

test("too many instances end the plan, so the ones that were let in are not planned in vain", async () => {
  const files = {
    "main.tf": 'module "m" {\nsource = "./m"\ncount = 50\n}',
    "m/main.tf": 'resource "terraform_data" "a" { count = 50 }',
  };
  const plan = await (await inMemory(files, { limits: { instances: 2000 } })).plan();
  expect(summaries(plan)).toEqual(["Too many instances"]);
  expect(plan.details?.changes.length).toBeLessThan(100);
});

test("a template cannot call itself", async () => {
  const call = 'templatefile("t.tftpl", {})';
  const { diagnostics } = await (await inMemory({ "main.tf": output(call), "t.tftpl": `\${${call}}` })).plan();
  expect(diagnostics.map(told)).toEqual([expect.stringMatching(/main\.tf.*t\.tftpl/s)]);
});

test.each([
  ["a chain of 3,000 locals", chain(3000, (v) => v) + output("local.v3000"), "ab"],
  ["a sum of 5,000 terms", output(Array(5000).fill("1").join(" + ")), 5000],
])("%s works", async (_what, main, value) => {
  const { state } = await (await inMemory(main)).converge();
  expect(state?.details.outputs.get("o")?.value).toMatchObject({ value });
});

test.each([(v: string) => `[${v}]`, (v: string) => `{ a = ${v} }`])(
  "the deepest value that can be allowed is stored and read back",
  async (wrap) => {
    const { valueDepth } = HIGHEST_LIMITS;
    const deepest = `local.v${valueDepth}`;
    const main = `${chain(valueDepth, wrap)}resource "terraform_data" "a" { input = ${deepest} }\n${output(deepest)}`;
    const workspace = await inMemory(main, { limits: { valueDepth } });
    expect(summaries(await workspace.converge())).toEqual([]);
    expect(await addresses(workspace)).toEqual(["terraform_data.a"]);
    const plan = await workspace.plan();
    expect(plan.change("terraform_data.a")?.action).toBe("no-op");
    must(await workspace.planJson(plan));
  },
);

test("the environment sets limits, and the caller overrules it", async () => {
  const main = 'resource "terraform_data" "a" { count = 3 }';
  const env = { PLANWALK_LIMITS: "nesting=50, instances=2" };
  expect((await (await inMemory(main, { env })).plan()).ok).toBe(false);
  expect((await (await inMemory(main, { env, limits: { instances: 3 } })).plan()).ok).toBe(true);
});

test.each([
  ["instance=5", 'Did you mean "instances"'],
  ["instances", "whole number"],
  ["nesting=100000", "from 1 to 250"],
])("PLANWALK_LIMITS=%s is refused", async (PLANWALK_LIMITS, reason) => {
  const { diagnostics } = await (await inMemory("", { env: { PLANWALK_LIMITS } })).plan();
  expect(diagnostics.map(told)).toEqual([expect.stringContaining(reason)]);
});
