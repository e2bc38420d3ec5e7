// Uses each library as its user would: from its tarball, in a project that has nothing else.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { importsIn, packageOf } from "../../layers/imports.mjs";
import { examplesIn, oneLine, promisedOutput } from "../../readmes/examples.mjs";
import { pnpm, run, tool } from "../programs.mjs";
import { root } from "../repository.mjs";

const writeJson = (path, value) => writeFileSync(path, JSON.stringify(value));
const examplesOf = ({ files }) => examplesIn(files.get("README.md") ?? "");
const projectOf = (dir, tarball) => join(dir, basename(tarball.dir));

/** An example may also import its package's dependencies, which npm would put within its reach. */
function neededBy(tarball) {
  const imported = examplesOf(tarball).flatMap((example) => importsIn(example).map(({ found }) => packageOf(found)));
  const dependencies = Object.entries(tarball.manifest.dependencies ?? {}).filter(([name]) => imported.includes(name));
  return { [tarball.name]: tarball.manifest.version, ...Object.fromEntries(dependencies) };
}

/** One install serves every project. Nothing is hoisted, so a package sees only what it declares. */
export async function installEachAlone(tarballs, dir) {
  for (const tarball of tarballs) {
    mkdirSync(projectOf(dir, tarball), { recursive: true });
    writeJson(join(projectOf(dir, tarball), "package.json"), { private: true, dependencies: neededBy(tarball) });
  }
  const overrides = Object.fromEntries(tarballs.map(({ name, path }) => [name, `file:${path}`]));
  writeJson(join(dir, "package.json"), { private: true });
  writeJson(join(dir, "pnpm-workspace.yaml"), { packages: ["*"], overrides, hoist: false, publicHoistPattern: [] });
  await pnpm(["install", "--prefer-offline", "--ignore-scripts", "--no-frozen-lockfile"], { cwd: dir });
}

export async function exampleProblems(tarball, dir) {
  const cwd = projectOf(dir, tarball);
  const problems = examplesOf(tarball).length === 0 ? ["its README has no example"] : [];
  for (const [index, example] of examplesOf(tarball).entries()) {
    const file = `example-${index}/main.mjs`;
    mkdirSync(join(cwd, `example-${index}`));
    writeFileSync(join(cwd, file), example);
    const printed = oneLine(await run(process.execPath, ["main.mjs"], { cwd: join(cwd, `example-${index}`) }));
    if (printed !== promisedOutput(example)) problems.push(`example ${index + 1} of its README printed: ${printed}`);
  }
  return problems;
}

/** Throws if a declaration needs types that are not installed with its package. */
export async function compileAgainst(tarballs, dir) {
  const files = tarballs.map((tarball) => join(projectOf(dir, tarball), "user.mts"));
  for (const [index, { name }] of tarballs.entries()) writeFileSync(files[index], `export * from "${name}";\n`);
  const compilerOptions = {
    module: "NodeNext",
    lib: ["ES2023"],
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    types: ["node"],
    typeRoots: [join(root, "node_modules/@types")],
  };
  writeJson(join(dir, "tsconfig.json"), { compilerOptions, files });
  await tool("tsc", ["--project", dir]);
}

/** Every package whose code an import of this one loads, itself included. */
export async function packagesLoadedBy(tarball, dir) {
  const absWorkingDir = projectOf(dir, tarball);
  const options = { absWorkingDir, entryPoints: [tarball.name], bundle: true, write: false, metafile: true };
  const paths = Object.keys((await build(options)).metafile.inputs);
  return [...new Set(paths.map((path) => packageOf(path.split("node_modules/").at(-1))))].sort();
}
