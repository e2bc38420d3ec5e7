#!/usr/bin/env node
// CommonJS with V8's code cache, because Node's module loader and the parsing of the bundle would double start-up.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");
const { isMainThread, parentPort, workerData } = require("node:worker_threads");

const dist = join(__dirname, "..", "dist");
const filename = join(dist, "planwalk.cjs");

function cacheFor(source) {
  // V8 checks only the length of the source, so a cache starts with the stamp in the first line of its bundle.
  const stamp = source.slice(0, source.indexOf("\n") + 1);
  const path = join(dist, "planwalk.cache");
  const cache = existsSync(path) ? readFileSync(path) : undefined;
  return cache?.toString("latin1", 0, stamp.length) === stamp ? cache.subarray(stamp.length) : undefined;
}

/**
 * V8 refuses a code cache made under other flags, so this comes after loading. It must come before any work, because a flag
 * that changes under the optimising compiler can crash it. Only Node 20's V8 has been measured.
 */
function tuneForShortRuns() {
  if (!process.versions.v8.startsWith("11.3.")) return;
  const flags = [
    // A run is over before the optimising compiler has worked off its queue, unless it has less to do.
    "--max-inlined-bytecode-size=30 --max-inlined-bytecode-size-cumulative=60 --interrupt-budget=100000",
    "--no-turbo-loop-peeling --no-turbo-loop-variable --no-turbo-escape --no-turbo-move-optimization",
    "--no-baseline-batch-compilation",
    // The heap only grows, and nobody minds a pause.
    "--semi-space-growth-factor=16",
    "--no-incremental-marking",
  ];
  // Node's own modules have such caches too, and every run that locks a state needs this one.
  require("node:os");
  require("node:v8").setFlagsFromString(flags.join(" "));
}

function loadCommand() {
  const source = readFileSync(filename, "latin1");
  const script = new Script(source, { filename, cachedData: cacheFor(source) });
  tuneForShortRuns();
  return script.runInThisContext()(require, dist);
}

if (!existsSync(filename)) {
  process.stderr.write('Planwalk is not built yet. Run "npm start" in the root of its repository.\n');
  process.exitCode = 1;
} else if (!isMainThread) {
  loadCommand().serve(parentPort, workerData);
} else if (/^(-{0,2}(v|version|h|help)|fmt)$/.test(process.argv[2] ?? "help")) {
  // Starting a thread would take a third as long again, and editors run fmt on every save.
  loadCommand().runBriefly();
} else {
  require(join(dist, "supervisor.cjs")).supervise(__filename);
}
