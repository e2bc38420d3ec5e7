import { inspect as show } from "node:util";
import { plainOf, valueFrom } from "@planwalk/eval/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { ExactNumber, Sensitive, UNKNOWN, type WorkspaceEvent } from "../index.ts";
import { inMemory, must, summaries } from "../testing/projects.ts";

test("JSON data comes back as it went in", () => {
  fc.assert(
    fc.property(fc.json(), (text) => {
      expect(JSON.parse(JSON.stringify(plainOf(valueFrom(JSON.parse(text)))))).toEqual(JSON.parse(text));
    }),
    { seed: 7 },
  );
});

test("unknown, sensitive and exact numbers stay apart, both ways", () => {
  const third = new ExactNumber("0.33333333333333333333333");
  const plain = plainOf(valueFrom({ later: UNKNOWN, secret: new Sensitive({ a: [1] }), big: 2n ** 64n + 1n, third }));
  expect(plain?.later).toBe(UNKNOWN);
  expect(plain?.secret instanceof Sensitive && plain.secret.reveal()).toEqual({ a: [1] });
  expect([plain?.big, plain?.third]).toStrictEqual([new ExactNumber("18446744073709551617"), third]);
  expect(plainOf(valueFrom([0.1, 1e300, -Infinity]))).toEqual([0.1, 1e300, -Infinity]);
});

const SECRETS = `
  variable "password" { sensitive = true }
  variable "open" { default = "" }
  resource "terraform_data" "d" { triggers_replace = { user = "me", password = var.password } }
  output "password" {
    value     = var.password
    sensitive = true
  }
`;

test("a secret shows nowhere until it is asked for", async () => {
  const workspace = await inMemory(SECRETS);
  const events: WorkspaceEvent[] = [];
  const plan = await workspace.plan({ variables: { password: new Sensitive("hush") } });
  const result = await workspace.apply(plan, { onEvent: (event) => events.push(event) });
  const outputs = must(await workspace.outputs());
  const objects = [plan.change("terraform_data.d")?.after, events.at(-1)?.value, result.state?.instances()[0]?.values];

  const everything = [plan, plan.changes(), plan.outputs, result, events, outputs, objects];
  expect(JSON.stringify(everything) + show(everything, { depth: null }) + outputs.password).not.toContain("hush");
  const secrets = [outputs, plan.outputs, result.state?.outputs, ...objects.map((object) => object?.triggers_replace)];
  const revealed = secrets.map((holder) => holder?.password instanceof Sensitive && holder.password.reveal());
  expect(revealed).toEqual(Array(6).fill("hush"));
});

test("a secret is refused for a variable that would show it", async () => {
  const plan = await (await inMemory(SECRETS)).plan({ variables: { password: "", open: [new Sensitive("hush")] } });
  expect(summaries(plan)).toEqual(["Invalid value for a variable"]);
});

test("a plan with an unknown variable is refused", async () => {
  const plan = await (await inMemory(SECRETS)).plan({ variables: { password: UNKNOWN } });
  expect(summaries(plan)).toEqual(["Invalid value for a variable"]);
});

test("a plan is queried by address, and says what is deferred", async () => {
  const workspace = await inMemory(`
    resource "terraform_data" "zones" { input = ["a"] }
    resource "terraform_data" "zone" { for_each = toset(terraform_data.zones.output) }`);
  const plan = await workspace.plan();
  expect(plan.changes("terraform_data.zone")).toEqual([]);
  expect(plan.deferred("terraform_data.zone")).toMatchObject([
    { address: "terraform_data.zone[*]", waitsFor: ["terraform_data.zones.output"] },
  ]);
  expect(() => plan.change("terraform_data.zone[a]")).toThrow("Cannot look up");
});
