// One script has one code cache. esbuild's own way to one script declares every function of every module at start-up, so
// its chunks are joined here instead: each becomes a function, which costs nothing until something imports it.
import { basename } from "node:path";

const IMPORT = /^import (?:(?:\* as (\w+)|(\w+)|(\{[^}]*\})) from )?("[^"]+");$/gm;
const EXPORT = /^export (\{[^}]*\}|default .*);\n$(?![\s\S])/m;

const LOADER = `
const loaded = new Map();
function load(name) {
  if (!name.startsWith("./")) return require(name);
  if (!loaded.has(name)) loaded.set(name, chunks[name]());
  return loaded.get(name);
}
const loadLater = async (name) => load(name);
const withDefault = (value) => Object.create(value, { default: { value } });`;

function asDeclaration(_statement, namespace, main, names, source) {
  const pattern = namespace ?? main ?? names?.replaceAll(" as ", ": ");
  if (main && source.startsWith('"./')) throw new Error(`A default import of the chunk ${source} cannot be linked.`);
  return pattern ? `const ${pattern} = load(${source});` : `load(${source});`;
}

function asReturn(_statement, exported) {
  // The chunk of a CommonJS library has only a default export, whose members an importer also expects by name.
  if (exported.startsWith("default ")) return `return withDefault(${exported.slice("default ".length)});\n`;
  return `return ${exported.replace(/(\S+) as ([^\s,]+)/g, "$2: $1")};\n`;
}

function asFunction({ path, text }) {
  const body = text
    .replace(IMPORT, asDeclaration)
    .replace(EXPORT, asReturn)
    .replace(/(?<![.\w])import\((?=")/g, "loadLater(");
  return `"./${basename(path)}"() {\n${body}},\n`;
}

/** The chunks must export no variable that is assigned later. A statement that is not understood is a syntax error. */
export function link(chunks, entry) {
  return `"use strict";\nconst chunks = {\n${chunks.map(asFunction).join("")}};\n${LOADER}\nreturn load("./${entry}");`;
}
