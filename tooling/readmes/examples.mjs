// Runs a README's examples as a user would: in an empty folder, with the built package and its dependencies installed.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { transformSync } from "esbuild";

export function examplesIn(markdown) {
  return Array.from(markdown.matchAll(/^```ts\n([\s\S]*?)^```$/gm), (match) => match[1]);
}

export const asJavaScript = (example) => transformSync(example, { loader: "ts", target: "node20" }).code;

export const oneLine = (text) => text.replace(/\s+/g, " ").trim();

/** What an example says that it prints: the comment after each `console.log`, or else the comments right below it. */
export function promisedOutput(example) {
  const comments = example.matchAll(/console\.log\([\s\S]*?\);(?: \/\/ (.*)|((?:\n[ \t]*\/\/.*)*))/g);
  return oneLine(Array.from(comments, ([, beside, below]) => beside ?? below.replace(/^[ \t]*\/\//gm, "")).join(" "));
}

export async function actualOutput(packageDir, example) {
  const manifest = JSON.parse(await readFile(join(packageDir, "package.json"), "utf8"));
  const installed = Object.keys(manifest.dependencies ?? {}).map((name) => [
    name,
    join(packageDir, "node_modules", name),
  ]);
  const cwd = await mkdtemp(join(tmpdir(), "readme-"));
  try {
    for (const [name, target] of [[manifest.name, packageDir], ...installed]) {
      const link = join(cwd, "node_modules", name);
      await mkdir(dirname(link), { recursive: true });
      await symlink(target, link, "junction");
    }
    await writeFile(join(cwd, "example.mjs"), asJavaScript(example));
    const env = { ...process.env, FORCE_COLOR: "0" };
    return oneLine((await promisify(execFile)(process.execPath, ["example.mjs"], { cwd, env })).stdout);
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
