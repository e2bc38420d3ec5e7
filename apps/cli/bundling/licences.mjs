import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { appDir, publish } from "./output.mjs";

const LIBRARY_DIR = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(licen[cs]e|copying|notice)([.-].*)?$/i;

/** A few libraries have no licence file, but a section in their README, or only a name in their manifest. */
function termsOf(dir, { license, author }) {
  const texts = (pattern) =>
    readdirSync(dir)
      .filter((name) => pattern.test(name))
      .map((name) => readFileSync(join(dir, name), "utf8").trim());
  const terms = texts(LEGAL_FILE).join("\n\n") || texts(/^readme/i)[0]?.match(/^#+ *licen[cs]e\b[\s\S]*/im)?.[0];
  if (terms) return terms;
  if (!license) throw new Error(`${dir} names no licence, so it cannot be bundled.`);
  return `Licensed under ${license} by ${author?.name ?? author ?? "its authors"}.`;
}

export function noticeFor(inputs) {
  const dirs = new Set(inputs.flatMap((path) => path.match(LIBRARY_DIR)?.[0] ?? []));
  const librariesByTerms = new Map();
  for (const dir of [...dirs].sort().map((path) => resolve(appDir, path))) {
    const manifest = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
    const terms = termsOf(dir, manifest);
    librariesByTerms.set(terms, [...(librariesByTerms.get(terms) ?? []), `${manifest.name} ${manifest.version}`]);
  }
  const sections = Array.from(librariesByTerms, ([terms, names]) => `${names.join("\n")}\n\n${terms}\n`);
  return ["The bundle of this name contains the following libraries.\n", ...sections].join(`\n${"-".repeat(80)}\n`);
}

/**
 * Beside a bundle, writes the licences of the libraries in it, from its `outputs` in esbuild's metafile. With "licence" in
 * their names, pnpm would take these files for our own licence and leave that out of the tarball.
 */
export function publishLicences(bundlePath, outputs) {
  publish(bundlePath.replace(/\.cjs$/, ".legal.txt"), noticeFor(outputs.flatMap(({ inputs }) => Object.keys(inputs))));
}
