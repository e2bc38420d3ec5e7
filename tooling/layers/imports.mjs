// Reads imports from source text. TypeScript 7 has no compiler API, and a bundler drops imports of types.

const STATEMENT = /^[ \t]*(?:import|export)\s+(?:[\w$*{},\s]+?\s*from\s*)?["']([^"'\n]+)["']/gm;
const CALL = /(?<![\w.])(?:import|require)\(\s*["']([^"'\n]+)["']\s*\)/g;
const RESOLVED = /createRequire\(import\.meta\.url\)\.resolve\(\s*["']([^"'\n]+)["']\s*\)/g;
const COMMENT = /^[ \t]*(?:\/\/.*|\/\*[\s\S]*?\*\/)/gm;

/** Keeps the line breaks, so that line numbers hold. */
const withoutComments = (text) => text.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ""));

/** The first group of each match, with its line. */
export function findAll(source, pattern) {
  const text = withoutComments(source);
  return Array.from(text.matchAll(pattern), (match) => ({
    found: match[1],
    line: text.slice(0, match.index).split("\n").length,
  }));
}

export function importsIn(source) {
  return [STATEMENT, CALL, RESOLVED].flatMap((pattern) => findAll(source, pattern));
}

/** "@scope/name/part" gives "@scope/name". */
export function packageOf(specifier) {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}
