#!/usr/bin/env node
// features.mjs [--alone] [--scale 1] [NAME…]
// Times each row of features/rows.mjs at its size and at ten times that, beside its peer if it has one. Fails on a wrong
// answer, and where the larger takes more than twelve times the processor time.
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { initArgs, inScratchDir, planwalk, run, terraform } from "../conformance/lib/cli.mjs";
import { tofuPath } from "../testing/locations.mjs";
import { rows } from "./features/rows.mjs";
import { writeFiles } from "./measure.mjs";

const MOST_GROWTH = 12;
const PATIENCE_SECONDS = 60;
const TOOLS = { planwalk, terraform, tofu: [tofuPath] };
// At the limit, this ends the tool's providers too.
const TIMED = ["timeout", "-sKILL", `${PATIENCE_SECONDS}`, "/usr/bin/time", "-f", "%e %U %S", "-o", "../times"];

/** Gives nothing if the tool takes too long. */
async function measure(row, name, size, root, atEnd) {
  const cwd = join(root, "work");
  await mkdir(cwd);
  const service = await row.service?.({ size, root, atEnd });
  const env = { PLANWALK_DIALECT: row.peer === "tofu" ? "opentofu" : "terraform", ...service?.env };
  async function does(tool, args) {
    const { exit, stdout, stderr } = await run(tool, typeof args === "string" ? args.split(" ") : args, { cwd, env });
    if (exit === "SIGKILL" && tool[0] === TIMED[0]) return undefined;
    if (exit !== 0) throw new Error(`${name} ${args} failed: ${(stderr || stdout).trim().slice(0, 400)}`);
    return stdout;
  }
  const { init = initArgs } = row;
  const tool = TOOLS[name];
  await writeFiles(cwd, service?.files ?? {});
  if (row.before) {
    await writeFiles(cwd, row.before(size));
    await does(planwalk, init);
    await does(planwalk, `${init[0] === "stack" ? "stack " : ""}apply -auto-approve`);
  }
  await writeFiles(cwd, row.files?.(size) ?? {});
  for (const args of [init, row.first ?? []]) if (args.length > 0) await does(tool, args);
  for (const [file, args] of Object.entries(row.saved ?? {})) await writeFiles(cwd, { [file]: await does(tool, args) });

  const input = row.input ? ["sh", "-c", `"$@" < ${row.input}`, "sh"] : [];
  const program = row.program ? [process.execPath, row.program] : tool;
  const output = await does([...TIMED, ...input, ...program], row.timed);
  if (output === undefined) return undefined;
  const [seconds, user, system] = (await readFile(join(root, "times"), "utf8")).split(" ").map(Number);

  const printed = row.look ? await does(tool, row.look) : output;
  const answer = row.wrote ? await readFile(join(cwd, row.wrote), "utf8") : printed;
  const found = row.count && [...answer.matchAll(row.count)].length;
  if (row.count && found !== row.expected(size))
    throw new Error(`${name} gave ${row.count} ${found} times, not ${row.expected(size)}`);
  return { seconds, processor: user + system, answer };
}

function measureAfresh(row, name, size) {
  const endings = [];
  return inScratchDir((root) => measure(row, name, size, root, (ending) => endings.push(ending))).finally(() =>
    Promise.all(endings.map((ending) => ending())),
  );
}

async function judge(row, names, scale) {
  const sizes = [row.size * scale, row.size * scale * 10];
  const results = [];
  for (const name of names) {
    results.push([await measureAfresh(row, name, sizes[0]), await measureAfresh(row, name, sizes[1])]);
  }
  const [[small, large], theirs] = results;
  if (!row.count && theirs?.some((result, at) => result?.answer !== results[0][at]?.answer))
    throw new Error(`the answer differs from that of ${row.peer}`);
  const growth = large ? large.processor / small.processor : Infinity;
  const time = (result) => (result ? `${result.seconds.toFixed(2)} s` : `over ${PATIENCE_SECONDS} s`);
  const times = names.map((name, at) => `${name} ${results[at].map(time).join(" and ")}`);
  return {
    met: growth <= MOST_GROWTH,
    text: `${sizes.join(" and ")}: ${times.join(", ")}; growth ${growth.toFixed(1)}`,
  };
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { alone: { type: "boolean" }, scale: { type: "string", default: "1" } },
});
for (const name of positionals.length > 0 ? positionals : Object.keys(rows)) {
  const row = rows[name];
  if (!row) throw new Error(`Choose from ${Object.keys(rows).join(", ")}.`);
  const names = row.peer && !values.alone ? ["planwalk", row.peer] : ["planwalk"];
  const { met, text } = await judge(row, names, Number(values.scale)).catch((error) => ({
    met: false,
    text: error.message,
  }));
  console.log(`${met ? "ok    " : "FAILED"} ${name}, ${text}`);
  if (!met) process.exitCode = 1;
}
