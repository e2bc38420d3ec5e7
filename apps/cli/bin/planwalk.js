#!/usr/bin/env node
// CommonJS with V8's code cache, because Node's module loader and the parsing of the bundle would double start-up.
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");
const { isMainThread, parentPort, Worker } = require("node:worker_threads");

const dist = join(__dirname, "..", "dist");
const filename = join(dist, "planwalk.cjs");

function cacheFor(source) {
  // V8 checks only the length of the source, so a cache starts with the stamp in the first line of its bundle.
  const stamp = source.slice(0, source.indexOf("\n") + 1);
  const path = join(dist, "planwalk.cache");
  const cache = existsSync(path) ? readFileSync(path) : undefined;
  return cache?.toString("latin1", 0, stamp.length) === stamp ? cache.subarray(stamp.length) : undefined;
}

function loadCommand() {
  const source = readFileSync(filename, "latin1");
  const script = new Script(source, { filename, cachedData: cacheFor(source) });
  const command = {};
  script.runInThisContext()(require, dist, command);
  return command.exports;
}

if (!existsSync(filename)) {
  process.stderr.write('Planwalk is not built yet. Run "npm start" in the root of its repository.\n');
  process.exitCode = 1;
} else if (!isMainThread) {
  const { serve } = loadCommand();
  parentPort.once("message", (start) => serve(parentPort, start));
} else if (process.env.COMP_LINE || /^(-{0,2}(v|version|h|help)|fmt)$/.test(process.argv[2] ?? "help")) {
  // Starting a thread would take a third as long again, and editors run fmt on every save.
  loadCommand().runBriefly();
} else {
  // The thread starts up while this one loads the supervisor.
  const worker = new Worker(__filename, { stdout: true, stderr: true });
  require(join(dist, "supervisor.cjs")).supervise(worker);
}
