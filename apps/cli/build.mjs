// Bundles the command and every package that it uses, straight from their source, into dist.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { build } from "esbuild";

const here = dirname(fileURLToPath(import.meta.url));
const dist = join(here, "dist");

/** By renaming, so that a command that starts meanwhile never reads half a file. */
function publish(path, content) {
  fs.mkdirSync(dirname(path), { recursive: true });
  const staged = join(dirname(path), `.${basename(path)}.${process.pid}`);
  fs.writeFileSync(staged, content);
  fs.renameSync(staged, path);
}

/** The file lock is a native add-on, which cannot be bundled: its builds are copied beside the bundle. */
const lockAddOn = {
  name: "lock-add-on",
  setup({ onLoad }) {
    onLoad({ filter: /fs-native-extensions[\\/]binding\.js$/ }, ({ path }) => {
      const prebuilds = join(dirname(path), "prebuilds");
      for (const platform of fs.readdirSync(prebuilds).filter((name) => /^(linux|darwin|win32)-/.test(name))) {
        const content = fs.readFileSync(join(prebuilds, platform, "fs-native-extensions.node"));
        const copy = join(dist, "native", `lock-${platform}.node`);
        if (!fs.existsSync(copy) || !content.equals(fs.readFileSync(copy))) publish(copy, content);
      }
      const file = '[__dirname, "native", `lock-${process.platform}-${process.arch}.node`].join("/")';
      return { contents: `module.exports = require(${file});` };
    });
  },
};

const { outputFiles } = await build({
  entryPoints: [join(here, "src/main.ts")],
  absWorkingDir: here,
  bundle: true,
  write: false,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  conditions: ["planwalk-source"],
  // Optional accelerators of dependencies, which do without them.
  external: ["*.node", "cpu-features"],
  supported: { "dynamic-import": false },
  plugins: [lockAddOn],
  logLevel: "error",
}).catch((thrown) => {
  // esbuild has printed its own errors.
  if (!thrown.errors) throw thrown;
  process.exit(1);
});

const code = outputFiles[0].text;
const stamp = `// ${createHash("sha256").update(code).digest("hex")}\n`;
const source = `${stamp}(function (require, __filename, __dirname) {\n${code}\n})\n`;
const filename = join(dist, "planwalk.cjs");
const cache = new Script(source, { filename }).createCachedData();
publish(filename, source);
publish(join(dist, "planwalk.cache"), Buffer.concat([Buffer.from(stamp), cache]));
