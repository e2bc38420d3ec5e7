// A diagnostic's code comes from its summary, so rewording one would change it. `codes.txt` lists those that must stay.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { error } from "../../../packages/diagnostics/dist/index.js";
import { commandPackage, libraries, root } from "../repository.mjs";

export const listPath = join(root, "tooling/release/codes/codes.txt");

/** A few words with a capital and no full stop, in which only what is quoted may vary. */
const WORDS = /["`]([A-Z][a-z]+(?:,? (?:[\w'-]+|"\$\{[\w.]+\}"))*)["`]/;
/** Where such words are surely a summary: before a detail in a call that reports, or in a constant that is named so. */
const AS_SUMMARY =
  /(?:\b(?:error|warning|report|suspect|fail|refused?|instanceError)\(\s*(?:\w+,\s*)?(?=[^\n]*["`],)|(?:summary|SUMMARY|REFUSED_\w+) = )/;

/** What providers and provisioners say has one code for each of the two. */
const isOurVoice = ({ manifest }) => !/plugins|providers/.test(manifest.name);

function codesFound(pattern) {
  const text = [...libraries().filter(isOurVoice), commandPackage()]
    .flatMap(({ dir }) => readdirSync(join(dir, "src"), { recursive: true }).map((path) => [dir, path]))
    .filter(([, path]) => path.endsWith(".ts") && !/\.test\.|testing/.test(path))
    .map(([dir, path]) => readFileSync(join(dir, "src", path), "utf8"))
    .join("\n");
  const derived = Array.from(text.matchAll(new RegExp(pattern, "g")), ([, summary]) => error(summary, "").code);
  return new Set([...derived, ...Array.from(text.matchAll(/code: "([a-z-]+)"/g), ([, code]) => code)]);
}

export const possibleCodes = () => codesFound(WORDS.source);
export const certainCodes = () => codesFound(AS_SUMMARY.source + WORDS.source);
export const listedCodes = () => readFileSync(listPath, "utf8").split("\n").filter(Boolean);
