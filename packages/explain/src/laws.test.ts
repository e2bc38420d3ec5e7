import { identical } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { search } from "../../engine/src/properties/testing/stories.ts";
import { block, cloudProject, thing } from "../../engine/src/testing/cloud.ts";
import { explained } from "./testing/explained.ts";

const INPUTS = ["v0", "v1", "v2", "v3"];

/** Each gives a string. `@N` stands for some earlier local, module or resource. */
const { expression } = fc.letrec((tie) => {
  const inner = tie("expression");
  const made = (count, write) =>
    fc.tuple(fc.nat(1), ...Array(count).fill(inner)).map(([pick, ...parts]) => write(pick, ...parts));
  return {
    expression: fc.oneof(
      { maxDepth: 3, depthSize: "large" },
      fc.oneof(
        fc.constantFrom('"text"', ...INPUTS.map((name) => `var.${name}`)),
        fc.nat(9).map((pick) => `@${pick}`),
      ),
      made(2, (_, a, b) => `"\${${a}}-\${${b}}"`),
      made(2, (pick, a, b) => `(${pick === 0} ? ${a} : ${b})`),
      made(2, (pick, a, b) => `[${a}, ${b}][${pick}]`),
      made(2, (pick, a, b) => `{ k0 = ${a}, k1 = ${b} }.k${pick}`),
      made(3, (pick, a, b, c) => `merge({ k0 = ${a}, k1 = ${b} }, { k1 = ${c} }).k${pick}`),
      made(2, (pick, a, b) => `[for one in [${a}, ${b}] : "<\${one}>"][${pick}]`),
      made(2, (pick, a, b) => `([{ it = ${a} }, { it = ${b} }][*].it)[${pick}]`),
      made(2, (pick, a, b) => `lookup({ k0 = ${a} }, "k${pick}", ${b})`),
    ),
  };
});
const declarations = fc.array(
  fc.record({ kind: fc.constantFrom("local", "module", "size", "size", "zone"), expression }),
  { minLength: 2, maxLength: 7 },
);

function filesOf(declared) {
  const names = [];
  const blocks = declared.map(({ kind, expression }, at) => {
    const value = expression.replace(/@(\d)/g, (_, pick) => names[pick % names.length] ?? "var.v0");
    names.push(
      {
        local: `local.l${at}`,
        module: `module.m${at}.out`,
        size: `cloud_thing.t${at}.size`,
        zone: `cloud_thing.t${at}.id`,
      }[kind],
    );
    if (kind === "local") return block("locals", `l${at} = ${value}`);
    return kind === "module"
      ? block(`module "m${at}"`, 'source = "./m"', `in = ${value}`)
      : thing(`t${at}`, `${kind} = ${value}`);
  });
  const variables = INPUTS.map((name) => block(`variable "${name}"`, `default = "${name}"`));
  return {
    "main.tf": [...variables, ...blocks].join(""),
    "m/main.tf": 'variable "in" {}\noutput "out" { value = var.in }',
  };
}

test("why names the input that changed for every change, and no input that has no effect on it", async () => {
  let changes = 0;
  const property = fc.asyncProperty(declarations, fc.constantFrom(...INPUTS), async (declared, input) => {
    const p = await cloudProject(filesOf(declared));
    await p.converge();
    const { plan, links } = await explained(p, { variables: { [input]: "changed" } });
    for (const { address } of plan.changes.filter(({ action }) => action !== "no-op")) {
      changes++;
      const named = new Set(
        (await links(address.text)).flatMap(({ kind, subject }) => (kind === "variable" ? subject.slice(4) : [])),
      );
      expect([...named]).toContain(input);
      for (const other of named) {
        const altered = (await p.plan({ variables: { [other]: "altered" } })).plan.changes.find(
          (one) => one.address.text === address.text,
        );
        expect(identical(altered.before, altered.after), `${other} and ${address.text}`).toBe(false);
      }
    }
  });
  await fc.assert(property, search(150));
  expect(changes).toBeGreaterThan(50);
});
