import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { distDir, publish } from "./output.mjs";

/** The file lock is a native add-on, which cannot be bundled: its builds are copied beside the bundle. */
export const lockAddOn = {
  name: "lock-add-on",
  setup({ onLoad }) {
    onLoad({ filter: /fs-native-extensions[\\/]binding\.js$/ }, ({ path }) => {
      const prebuilds = join(dirname(path), "prebuilds");
      for (const platform of readdirSync(prebuilds).filter((name) => /^(linux|darwin|win32)-/.test(name))) {
        const addOn = readFileSync(join(prebuilds, platform, "fs-native-extensions.node"));
        publish(join(distDir, "native", `lock-${platform}.node`), addOn);
      }
      const file = '[__dirname, "native", `lock-${process.platform}-${process.arch}.node`].join("/")';
      return { contents: `module.exports = require(${file});` };
    });
  },
};
