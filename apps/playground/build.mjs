// Usage: node build.mjs [FOLDER]. Writes the page into FOLDER, by default dist.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const appDir = fileURLToPath(new URL(".", import.meta.url));
const common = {
  absWorkingDir: appDir,
  bundle: true,
  minify: true,
  target: "es2022",
  conditions: ["planwalk-source"],
  logLevel: "warning",
};

// A page that is opened from a file may start a worker from text, but not from another file.
const worker = await build({ ...common, entryPoints: ["src/worker/main.ts"], write: false });

await build({
  ...common,
  entryPoints: { index: "src/index.html", playground: "src/page/main.ts", styles: "src/styles/index.css" },
  loader: { ".html": "copy" },
  define: { WORKER_SOURCE: JSON.stringify(worker.outputFiles[0].text) },
  outdir: resolve(process.argv[2] ?? `${appDir}dist`),
});
