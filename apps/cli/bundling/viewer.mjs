import { join } from "node:path";
import { bundleViewer } from "@planwalk/page/bundle";
import { noticeFor } from "./licences.mjs";
import { distDir, publish } from "./output.mjs";

/** The viewer of `show -html` is built now and kept beside the bundle, so that no other command loads it. */
export const builtViewer = {
  name: "built-viewer",
  setup({ onLoad }) {
    onLoad({ filter: /page[\\/]bundle\.mjs$/ }, async () => {
      const { script, styles, inputs } = await bundleViewer();
      // Each page is a copy of the libraries in it, so it carries their licences.
      const licences = noticeFor(inputs).replace(/\r/g, "").replace(/^/gm, "// ");
      publish(join(distDir, "viewer.json"), JSON.stringify({ script: `${script}${licences}\n`, styles }));
      return { contents: 'export const bundleViewer = async () => require([__dirname, "viewer.json"].join("/"));' };
    });
  },
};
