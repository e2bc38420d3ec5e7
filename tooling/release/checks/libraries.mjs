// Uses each library as its user would: from its tarball, in a project that has nothing else.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { importsIn, packageOf } from "../../layers/imports.mjs";
import { asJavaScript, examplesIn, oneLine, promisedOutput } from "../../readmes/examples.mjs";
import { COMPILERS, compile } from "../../testing/compile.mjs";
import { pnpm, run } from "../programs.mjs";
import { root } from "../repository.mjs";

const writeJson = (path, value) => writeFileSync(path, JSON.stringify(value));

/** Each with the page that shows it. Those of the manual count as the examples of `workspace`. */
function examplesOf({ name, files }) {
  const manual = [
    "README.md",
    ...readdirSync(join(root, "docs")).flatMap((page) => (page.endsWith(".md") ? `docs/${page}` : [])),
  ];
  const pages = [
    ["its README", files.get("README.md") ?? ""],
    ...(name === "@planwalk/workspace" ? manual.map((page) => [page, readFileSync(join(root, page), "utf8")]) : []),
  ];
  return pages.flatMap(([page, text]) =>
    examplesIn(text).map((code, index) => ({ code, title: `example ${index + 1} of ${page}` })),
  );
}

const projectOf = (dir, tarball) => join(dir, basename(tarball.dir));

/** An example may also import its package's dependencies, which npm would put within its reach; the manual's, any of ours. */
function neededBy(tarball, tarballs) {
  const imported = examplesOf(tarball).flatMap(({ code }) => importsIn(code).map(({ found }) => packageOf(found)));
  const ours =
    tarball.name === "@planwalk/workspace" ? tarballs.map(({ name, manifest }) => [name, manifest.version]) : [];
  const dependencies = [...Object.entries(tarball.manifest.dependencies ?? {}), ...ours].filter(([name]) =>
    imported.includes(name),
  );
  return { [tarball.name]: tarball.manifest.version, ...Object.fromEntries(dependencies) };
}

/** One install serves every project. Nothing is hoisted, so a package sees only what it declares. */
export async function installEachAlone(tarballs, dir) {
  for (const tarball of tarballs) {
    mkdirSync(projectOf(dir, tarball), { recursive: true });
    writeJson(join(projectOf(dir, tarball), "package.json"), {
      private: true,
      dependencies: neededBy(tarball, tarballs),
    });
  }
  const overrides = Object.fromEntries(tarballs.map(({ name, path }) => [name, `file:${path}`]));
  writeJson(join(dir, "package.json"), { private: true });
  writeJson(join(dir, "pnpm-workspace.yaml"), { packages: ["*"], overrides, hoist: false, publicHoistPattern: [] });
  await pnpm(["install", "--prefer-offline", "--ignore-scripts", "--no-frozen-lockfile"], { cwd: dir });
}

export async function exampleProblems(tarball, dir) {
  const cwd = projectOf(dir, tarball);
  const problems = examplesOf(tarball).length === 0 ? ["its README has no example"] : [];
  for (const [index, { code, title }] of examplesOf(tarball).entries()) {
    const folder = join(cwd, `example-${index}`);
    mkdirSync(folder);
    writeFileSync(join(folder, "main.mjs"), asJavaScript(code));
    const printed = oneLine(await run(process.execPath, ["main.mjs"], { cwd: folder }));
    if (printed !== promisedOutput(code)) problems.push(`${title} printed: ${printed}`);
  }
  return problems;
}

/** Throws if an example fails under `--strict`, or a declaration needs types that are not installed with its package. */
export async function compileAgainst(tarballs, dir) {
  const files = tarballs.flatMap((tarball) =>
    [{ code: `export * from "${tarball.name}";\n`, title: "user" }, ...examplesOf(tarball)].map(({ code, title }) => {
      const file = join(projectOf(dir, tarball), `${title.replace(/\W+/g, "-")}.mts`);
      writeFileSync(file, code);
      return file;
    }),
  );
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
  for (const compiler of COMPILERS) await compile(compiler, dir);
}

/** Every package whose code an import of this one loads, itself included. */
export async function packagesLoadedBy(tarball, dir) {
  const absWorkingDir = projectOf(dir, tarball);
  const options = { absWorkingDir, entryPoints: [tarball.name], bundle: true, write: false, metafile: true };
  const paths = Object.keys((await build(options)).metafile.inputs);
  return [...new Set(paths.map((path) => packageOf(path.split("node_modules/").at(-1))))].sort();
}
