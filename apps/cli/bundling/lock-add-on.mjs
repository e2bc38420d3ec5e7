import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { distDir, publish } from "./output.mjs";

/** The file lock is a native add-on, which cannot be bundled: its builds are copied beside the bundle. */
export const lockAddOn = {
  name: "lock-add-on",
  setup({ onResolve, onLoad }) {
    // It takes the place of a file of the add-on, whose licence is then listed.
    onResolve({ filter: /\/lock-add-on\.ts$/ }, ({ importer }) => ({
      path: createRequire(importer).resolve("fs-native-extensions/binding.js"),
    }));
    onLoad({ filter: /fs-native-extensions[\\/]binding\.js$/ }, ({ path }) => {
      const prebuilds = join(dirname(path), "prebuilds");
      for (const platform of readdirSync(prebuilds).filter((name) => /^(linux|darwin|win32)-/.test(name))) {
        const addOn = readFileSync(join(prebuilds, platform, "fs-native-extensions.node"));
        publish(join(distDir, "native", `lock-${platform}.node`), addOn);
      }
      const file = '[__dirname, "native", `lock-${process.platform}-${process.arch}.node`].join("/")';
      return { contents: `exports.loadLockAddOn = () => require(${file});` };
    });
  },
};
