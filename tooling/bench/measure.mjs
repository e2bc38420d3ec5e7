// Times whole processes on one workload, and checks that Planwalk's answer is Terraform's.
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { eventsIn, initArgs, inScratchDir, parseJson, run } from "../conformance/lib/cli.mjs";
import { differences } from "../conformance/lib/compare.mjs";
import { summarizePlan, summarizeTests } from "../conformance/lib/summarize.mjs";

const STATE = "terraform.tfstate";
const COMMANDS = {
  plan: ["plan", "-out=tfplan", "-no-color"],
  apply: ["apply", "-auto-approve", "-no-color"],
  destroy: ["destroy", "-auto-approve", "-no-color"],
  test: ["test", "-json"],
};
// Nothing listens there, so a provider that tried to reach the cloud would fail.
const env = { AWS_ENDPOINT_URL: "http://127.0.0.1:9" };

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function mustRun(tool, args, cwd) {
  const result = await run(tool, args, { cwd, env });
  if (result.exit !== 0) throw new Error(`${tool.at(-1)} ${args[0]} failed: ${result.stderr.trim().slice(0, 300)}`);
  return result.stdout;
}

export async function writeFiles(cwd, files) {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, name)), { recursive: true });
    await writeFile(join(cwd, name), `${text}\n`);
  }
}

async function prepare(tool, cwd, files) {
  await writeFiles(cwd, files);
  await mustRun(tool, initArgs, cwd);
}

async function timeOnce(tool, cwd, command, startingState) {
  await (startingState ? copyFile(startingState, join(cwd, STATE)) : rm(join(cwd, STATE), { force: true }));
  const start = performance.now();
  const output = await mustRun(["/usr/bin/time", "-f", "%M", "-o", "peak", ...tool], COMMANDS[command], cwd);
  const seconds = (performance.now() - start) / 1000;
  return { seconds, output, megabytes: Number(await readFile(join(cwd, "peak"), "utf8")) / 1024 };
}

async function answerOf(tool, cwd, command, output) {
  if (command === "test") return summarizeTests(eventsIn(output));
  if (command !== "plan") return (await mustRun(tool, ["state", "list"], cwd)).split("\n").sort();
  return summarizePlan(parseJson(await mustRun(tool, ["show", "-json", "tfplan"], cwd)));
}

/** The median time and peak memory of each tool. They run in turn, so that a change in the machine's speed reaches all. */
export function measure(tools, { files, size, before, command = "plan" }, runs) {
  return inScratchDir(async (root) => {
    const names = Object.keys(tools);
    if (before) {
      await prepare(tools.planwalk, join(root, "before"), before(size));
      await mustRun(tools.planwalk, COMMANDS.apply, join(root, "before"));
    }
    for (const name of names) await prepare(tools[name], join(root, name), files(size));

    const samples = new Map(names.map((name) => [name, []]));
    for (let round = 0; round < runs; round++) {
      for (const [name, taken] of samples) {
        taken.push(await timeOnce(tools[name], join(root, name), command, before && join(root, "before", STATE)));
      }
    }
    if (tools.terraform) {
      const answer = (name) => answerOf(tools[name], join(root, name), command, samples.get(name)[0].output);
      const [problem] = differences(await answer("terraform"), await answer("planwalk"));
      if (problem) throw new Error(`the answer differs from Terraform's: ${problem}`);
    }
    const summary = (taken) => ({
      seconds: median(taken.map(({ seconds }) => seconds)),
      megabytes: median(taken.map(({ megabytes }) => megabytes)),
    });
    return Object.fromEntries(Array.from(samples, ([name, taken]) => [name, summary(taken)]));
  });
}
