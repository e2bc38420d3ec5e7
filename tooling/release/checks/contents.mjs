// What a tarball must hold, and must not. `files` maps each path in it to its text, and `sources` each in src.

import { isBuiltin } from "node:module";
import { importsIn, packageOf } from "../../layers/imports.mjs";
import { examplesIn } from "../../readmes/examples.mjs";

const ESSENTIALS = ["package.json", "README.md", "LICENSE"];
const TEST_CODE = /\.test\.|(^|\/)(testing|fixtures)\//;

const absent = (files, paths) => paths.filter((path) => !files.has(path)).map((path) => `lacks ${path}`);

function packagesImportedBy(texts) {
  const specifiers = texts.flatMap((text) => importsIn(text).map(({ found }) => found));
  return new Set(specifiers.filter((name) => !name.startsWith(".") && !isBuiltin(name)).map(packageOf));
}

/** It reads the source, because an import of types alone may leave no trace in what is built. The README's examples may need more. */
function dependencyProblems(manifest, sources, readme) {
  const shown = packagesImportedBy(examplesIn(readme));
  const imported = packagesImportedBy([...sources].filter(([path]) => !TEST_CODE.test(path)).map(([, text]) => text));
  const declared = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  });
  return [
    ...declared
      .filter((name) => !imported.has(name) && !shown.has(name))
      .map((name) => `declares ${name}, but does not import it`),
    ...[...imported]
      .filter((name) => !declared.includes(name))
      .map((name) => `imports ${name}, but does not declare it`),
  ];
}

export function libraryProblems({ manifest, files, sources }) {
  const isStray = (path) =>
    ![...ESSENTIALS, "NOTICE"].includes(path) && (TEST_CODE.test(path) || !/^dist\/.*\.(js|d\.ts)$/.test(path));
  const conditions = Object.keys(manifest.exports?.["."] ?? {}).join(" ");
  return [
    ...absent(files, [
      ...ESSENTIALS,
      ...([...sources.values()].some((text) => text.includes("See NOTICE")) ? ["NOTICE"] : []),
    ]),
    ...[...files.keys()].filter(isStray).map((path) => `holds ${path}`),
    ...(manifest.type === "module" ? [] : ['needs "type": "module"']),
    ...(manifest.sideEffects === false ? [] : ['needs "sideEffects": false']),
    ...(conditions === "types default" ? [] : ['must export just "types" and "default": see "publishConfig"']),
    ...dependencyProblems(manifest, sources, files.get("README.md") ?? ""),
  ];
}

export function commandProblems({ manifest, files }) {
  const bundles = [...files.keys()].filter((path) => path.endsWith(".cjs"));
  return [
    ...absent(files, [...ESSENTIALS, "dist/NOTICE", ...bundles.map((path) => path.replace(/\.cjs$/, ".legal.txt"))]),
    ...Object.keys(manifest.dependencies ?? {}).map((name) => `is a bundle, so ${name} belongs in "devDependencies"`),
  ];
}
