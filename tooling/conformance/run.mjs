#!/usr/bin/env node
// Checks a Terraform-compatible command line against results recorded from Terraform. See README.md.
import { availableParallelism } from "node:os";
import { relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { HOW_TO_INSTALL, missingTools, toolsAreRequired } from "../testing/locations.mjs";
import { casesUnder, check, record, toolsFor } from "./lib/cases.mjs";
import { isOpenTofu, planwalk, terraform } from "./lib/cli.mjs";

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cli: { type: "string" },
    jobs: { type: "string", default: String(availableParallelism()) },
    handover: { type: "boolean" },
    record: { type: "boolean" },
    verbose: { type: "boolean" },
  },
});

const commandFor = (path) => (/\.m?js$/.test(path) ? [process.execPath, resolve(path)] : [resolve(path)]);
const options = { ...flags, command: flags.cli ? commandFor(flags.cli) : planwalk, reference: terraform };
const queue = (positionals.length > 0 ? positionals : [fileURLToPath(new URL(".", import.meta.url))]).flatMap(
  casesUnder,
);
const count = { passed: 0, failed: 0, skipped: 0 };

async function runFile(file) {
  const missing = missingTools([
    ...toolsFor(file),
    ...(flags.handover || flags.record ? [isOpenTofu(file) ? "tofu" : "terraform"] : []),
  ]);
  if (missing.length === 0) {
    return (flags.record ? record : check)(file, options).catch((error) => [{ problems: [String(error)] }]);
  }
  if (toolsAreRequired) return [{ problems: [`needs ${missing.join(", ")}`] }];
  count.skipped++;
  return [];
}

async function worker() {
  for (let file = queue.shift(); file; file = queue.shift()) {
    for (const { name = "", problems } of await runFile(file)) {
      count[problems.length === 0 ? "passed" : "failed"]++;
      if (problems.length > 0) console.log([`FAIL ${relative(".", file)} ${name}`, ...problems].join("\n    "));
    }
  }
}

await Promise.all(Array.from({ length: Number(flags.jobs) }, worker));
if (count.skipped > 0) console.log(`Some cases need tools that are missing. ${HOW_TO_INSTALL}`);
console.log(`${count.passed} passed, ${count.failed} failed, ${count.skipped} skipped`);
process.exitCode = count.failed === 0 && count.passed > 0 ? 0 : 1;
