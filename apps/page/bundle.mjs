import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const dir = fileURLToPath(new URL(".", import.meta.url));

/** The viewer's script and styles, and the files that went into them. */
export async function bundleViewer() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: dir,
    entryPoints: ["src/viewer/main.ts", "src/viewer/viewer.css"],
    outdir: "dist",
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    legalComments: "none",
    conditions: ["planwalk-source"],
  });
  const [script, styles] = [".js", ".css"].map((end) => outputFiles.find(({ path }) => path.endsWith(end)).text);
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  return { script, styles, inputs: inputs.map((path) => dir + path) };
}
