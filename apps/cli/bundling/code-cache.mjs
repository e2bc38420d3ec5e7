// V8 compiles a function when it is first called, so the cache is taken after the bundle has applied and planned a sample.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Script } from "node:vm";
import { appDir, distDir, publish } from "./output.mjs";

const filename = join(distDir, "planwalk.cjs");
const source = readFileSync(filename, "latin1");
const script = new Script(source, { filename });
const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
process.on("exit", () => rmSync(dir, { recursive: true }));
cpSync(join(appDir, "bundling/sample"), dir, { recursive: true });

// The builder's own settings, such as TF_DATA_DIR, must not lead the sample to a real project.
process.env = {};
// In a process of its own, because every start pays for all that the cache holds.
execFileSync(process.execPath, [join(appDir, "bin/planwalk.js"), `-chdir=${dir}`, "get"], { env: {} });

async function runHere(...args) {
  const status = await new Promise((resolve) => {
    const postMessage = (message) => {
      if (message.kind === "printError") process.stderr.write(message.text);
      if (message.kind === "exit") resolve(message.status);
    };
    const port = { postMessage, on() {}, unref() {} };
    const start = { argv: [`-chdir=${dir}`, ...args], isTerminal: {} };
    // Node announces its exit again only after its loop has had something to do.
    setImmediate(() => {
      const command = {};
      script.runInThisContext()(createRequire(filename), distDir, command);
      command.exports.serve(port, start);
    });
  });
  process.removeAllListeners("beforeExit");
  if (status !== 0) throw new Error(`The sample's ${args[0]} failed.`);
}

await runHere("apply", "-auto-approve");
await runHere("plan", "-out=tfplan", "-var=zones=3");

const stamp = Buffer.from(source.slice(0, source.indexOf("\n") + 1));
publish(join(distDir, "planwalk.cache"), Buffer.concat([stamp, script.createCachedData()]));
