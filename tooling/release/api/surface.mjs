// A package's public API as text. Comments, file names and private members are left out, so that only a change that
// a user could notice alters it.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "../repository.mjs";
import { readDeclarations, referencesIn, withoutImportPaths } from "./declarations.mjs";

const fileAt = (path) => readDeclarations(readFileSync(path, "utf8"));
const beside = (path, specifier) => join(dirname(path), specifier.replace(/\.[jt]s$/, ".d.ts"));

/** Follows a name through imports, to `{ path, name, statements }`, a whole module `{ path }` or `{ from, name }`. */
function resolve(path, { from, name }) {
  if (from && !from.startsWith(".")) return { from, name };
  if (from) {
    const target = beside(path, from);
    return name === "*" ? { path: target } : resolve(target, fileAt(target).exported.get(name));
  }
  const { declared, imported } = fileAt(path);
  if (declared.has(name)) return { path, name, statements: declared.get(name) };
  return imported.has(name) ? resolve(path, imported.get(name)) : undefined;
}

function exportsOf(path, prefix = "") {
  return [...fileAt(path).exported].flatMap(([alias, origin]) => {
    const found = resolve(path, origin);
    if (!found.name) return exportsOf(found.path, `${prefix}${alias}.`);
    return [{ ...found, alias: prefix + alias, isTypeOnly: origin.isTypeOnly }];
  });
}

const keyOf = ({ path, name }) => `${path} ${name}`;

/** The package's own declarations that the exports mention. They have no public name, but their shapes are promised. */
function mentionedBy(exported) {
  const known = new Map(exported.map((each) => [keyOf(each), each]));
  const mentioned = [];
  for (const { path, statements = [] } of known.values()) {
    for (const found of statements.flatMap(referencesIn).map((reference) => resolve(path, reference))) {
      if (!found?.statements || known.has(keyOf(found))) continue;
      known.set(keyOf(found), found);
      mentioned.push(found);
    }
  }
  return mentioned;
}

const textOf = ({ statements }) => statements.map(withoutImportPaths).join("\n");

function exportText(entry) {
  const { alias, name, from, statements, isTypeOnly } = entry;
  if (from) return `export { ${name === alias ? name : `${name} as ${alias}`} } from "${from}";`;
  const hidesValue = isTypeOnly && statements.some((statement) => !/^(type|interface) /.test(statement));
  const label = alias === name ? "" : `/* as ${alias} */ `;
  return `export ${label}${hidesValue ? "/* its type only */ " : ""}${textOf(entry)}`;
}

const sortedBy = (entries, key) => entries.toSorted((a, b) => (key(a) < key(b) ? -1 : key(a) > key(b) ? 1 : 0));

/** Each name of an entry, with the file that declares it, unless it is another package's. A namespace is one name. */
export function namesOf(entry) {
  return new Map(Array.from(fileAt(entry).exported, ([alias, origin]) => [alias, resolve(entry, origin)]));
}

export function surfaceOf(packageDir) {
  const exported = exportsOf(join(packageDir, "dist/index.d.ts"));
  const named = sortedBy(exported, ({ alias }) => alias).map(exportText);
  const unnamed = sortedBy(mentionedBy(exported), (each) => `${each.name} ${textOf(each)}`).map(textOf);
  const rest = unnamed.length > 0 ? ["", "// Not exported, but part of the above.", ...unnamed] : [];
  return `${[...named, ...rest].join("\n")}\n`;
}

export const snapshotDir = join(root, "tooling/release/api/snapshot");
export const snapshotPathOf = (packageDir) => join(snapshotDir, `${basename(packageDir)}.txt`);
