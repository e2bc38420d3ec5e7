// Bundles the command and every package that it uses, straight from their source, into dist.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { separateLibraries, staleLibraries } from "./bundling/libraries.mjs";
import { publishLicences } from "./bundling/licences.mjs";
import { lockAddOn } from "./bundling/lock-add-on.mjs";
import { appDir, distDir, publish } from "./bundling/output.mjs";
import { builtViewer } from "./bundling/viewer.mjs";

async function bundle(options) {
  const common = {
    absWorkingDir: appDir,
    outdir: distDir,
    outExtension: { ".js": ".cjs" },
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "cjs",
    supported: { "dynamic-import": false },
    target: "node20.19",
    conditions: ["planwalk-source"],
    // Optional accelerators of dependencies, which do without them.
    external: ["*.node", "cpu-features", "pg-native", "@planwalk/temporal"],
    define: {
      // The AWS SDK warns that its later versions will need a newer Node, which is no concern of a bundle's user.
      "process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED": '"true"',
      // CommonJS has no such thing. openpgp hands it to createRequire, which also takes a path.
      "import.meta.url": "__filename",
    },
    logLevel: "error",
  };
  try {
    return await build({ ...common, ...options });
  } catch (thrown) {
    // esbuild has printed its own errors.
    if (!thrown.errors) throw thrown;
    process.exit(1);
  }
}

const libraries = separateLibraries();
const main = await bundle({
  entryPoints: { planwalk: "src/process/main.ts" },
  legalComments: "none",
  plugins: [lockAddOn, builtViewer, libraries.plugin],
});
publishLicences(join(distDir, "planwalk.cjs"), Object.values(main.metafile.outputs));

publish(join(distDir, "NOTICE"), readFileSync(join(appDir, "../../packages/functions/NOTICE")));

// Apart from the rest, since it is all that the main thread loads.
const supervisor = await bundle({ entryPoints: { supervisor: "src/process/supervisor.ts" } });
publishLicences(join(distDir, "supervisor.cjs"), Object.values(supervisor.metafile.outputs));
for (const { path, contents } of supervisor.outputFiles) publish(path, contents);

const stale = await bundle(staleLibraries(libraries.entryPoints));
for (const [path, output] of Object.entries(stale.metafile.outputs)) publishLicences(join(appDir, path), [output]);
for (const { path, contents } of stale.outputFiles) publish(path, contents);

// One character beyond ASCII, in a comment or a regular expression, would make V8 hold the whole text in two bytes each.
const code = main.outputFiles[0].text.replace(
  /[\u0080-\uffff]/g,
  (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
);
// The line is 64 bytes long, since V8 copies a cache that follows it at an odd offset.
const stamp = `// ${createHash("sha256").update(code).digest("hex").slice(0, 60)}\n`;
publish(join(distDir, "planwalk.cjs"), `${stamp}(function (require, __dirname, module) {\n${code}\n})\n`);

// Without a cache the command only starts more slowly, so a failure here does not fail the build.
spawnSync(process.execPath, [join(appDir, "bundling/code-cache.mjs")], {
  stdio: ["ignore", "ignore", "inherit"],
  timeout: 30_000,
});
