// Holds each package to its declared dependencies and to its place among the layers.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { circleProblems, folderProblems, importGraph } from "./circles.mjs";
import { findAll, importsIn, packageOf } from "./imports.mjs";
import { PORTABLE, ROWS } from "./rows.mjs";

const AMBIENT = /(?<![\w.$])(Date\.now\(|new Date\(\)|Math\.random\(|performance\.now\(|console\.\w+\(|process\.env)/g;

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const isTestCode = (file) => /\.test\.\w+$|\/(testing|properties)\//.test(file);

function packageDirs(root) {
  return ["packages", "apps"]
    .filter((group) => existsSync(join(root, group)))
    .flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`))
    .filter((dir) => existsSync(join(root, dir, "package.json")));
}

function sourceFiles(root, dir) {
  return ["src", "bin"]
    .filter((folder) => existsSync(join(root, dir, folder)))
    .flatMap((folder) => readdirSync(join(root, dir, folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((name) => /\.[cm]?[jt]s$/.test(name))
    .map((name) => `${dir}/${name.replaceAll("\\", "/")}`)
    .sort();
}

function layerProblem(owner, name) {
  if (!name.startsWith("@planwalk/") || name === owner.manifest.name) return undefined;
  const row = ROWS.findIndex((dir) => posix.basename(dir) === posix.basename(name));
  return row >= 0 && row < ROWS.indexOf(owner.dir) ? undefined : `${name} is not in a row above ${owner.dir}`;
}

/** Tests may also use the tooling, and the test helpers of the packages above their own. */
function servesTests(owner, target) {
  const row = ROWS.findIndex((dir) => target.startsWith(`${dir}/`));
  return target.startsWith("tooling/") || (target.includes("/testing/") && row >= 0 && row < ROWS.indexOf(owner.dir));
}

function importProblem(owner, file, specifier) {
  const isTest = isTestCode(file);
  if (specifier.startsWith(".")) {
    const target = posix.join(posix.dirname(file), specifier);
    const isAllowed = target.startsWith(`${owner.dir}/`) || (isTest && servesTests(owner, target));
    return isAllowed ? undefined : `${specifier} is outside the package`;
  }
  if (isBuiltin(specifier))
    return owner.isPortable && !isTest ? `${specifier} is used above the host layer` : undefined;
  const name = packageOf(specifier);
  const isDeclared = name === owner.manifest.name || (isTest ? owner.forTests : owner.forUsers).has(name);
  return layerProblem(owner, name) ?? (isDeclared ? undefined : `${name} is not declared in package.json`);
}

function fileProblems(owner, file, text) {
  const problems = importsIn(text).map(({ found, line }) => ({ line, problem: importProblem(owner, file, found) }));
  if (owner.isPortable && !isTestCode(file)) {
    for (const { found, line } of findAll(text, AMBIENT)) {
      problems.push({ line, problem: `${found.replace(/\(\)?$/, "")} is used above the host layer` });
    }
  }
  return problems.filter(({ problem }) => problem).map(({ line, problem }) => `${file}:${line}: ${problem}`);
}

function packageProblems(root, dir, sharedTools) {
  if (!ROWS.includes(dir)) return [`${dir}: has no row in tooling/layers/rows.mjs`];
  const manifest = readJson(join(root, dir, "package.json"));
  // A command is published as a bundle, so its users install none of what it imports.
  const bundled = manifest.bin ? manifest.devDependencies : {};
  const forUsers = new Set(
    Object.keys({
      ...manifest.dependencies,
      ...manifest.optionalDependencies,
      ...manifest.peerDependencies,
      ...bundled,
    }),
  );
  const forTests = new Set([...forUsers, ...Object.keys(manifest.devDependencies ?? {}), ...sharedTools]);
  const owner = { dir, manifest, forUsers, forTests, isPortable: PORTABLE.includes(posix.basename(dir)) };
  const inManifest = [...forTests].flatMap((name) => layerProblem(owner, name) ?? []);
  const texts = sourceFiles(root, dir).map((file) => [file, readFileSync(join(root, file), "utf8")]);
  const graph = importGraph(new Map(texts.filter(([file]) => !isTestCode(file))));
  return [
    ...inManifest.map((problem) => `${dir}/package.json: ${problem}`),
    ...texts.flatMap(([file, text]) => fileProblems(owner, file, text)),
    ...circleProblems(graph),
    ...folderProblems(dir, graph),
  ];
}

/** Every breach in the repository at `root`, each as a line of text. */
export function layerProblems(root) {
  const sharedTools = Object.keys(readJson(join(root, "tooling/package.json")).devDependencies);
  return packageDirs(root).flatMap((dir) => packageProblems(root, dir, sharedTools));
}
