import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, test } from "vitest";
import { requireTools } from "../testing/tools.mjs";
import { casesUnder, check, toolsFor } from "./lib/cases.mjs";
import { planwalk, terraform } from "./lib/cli.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const TIMEOUT = 300_000;

function declareCases(folder, { handover }) {
  for (const file of casesUnder(here + folder)) {
    const run = async (context) => {
      requireTools(context, [...toolsFor(file), ...(handover ? ["terraform"] : [])]);
      const results = await check(file, { command: planwalk, reference: terraform, handover });
      context.expect(results).not.toHaveLength(0);
      context.expect(results.filter(({ problems }) => problems.length > 0)).toEqual([]);
    };
    test.concurrent(relative(here, file), { timeout: TIMEOUT }, run);
  }
}

describe("gives Terraform's recorded results", () => {
  for (const folder of ["expressions", "scenarios"]) declareCases(folder, { handover: false });
});

describe("takes turns with Terraform on one state", () => {
  // The lifecycle cases pass too, but take minutes: run.mjs --handover runs them.
  for (const area of ["core", "state"]) declareCases(`scenarios/${area}`, { handover: true });
});
