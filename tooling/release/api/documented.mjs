// Public is what the manual shows: compares a package's entries with the names in its README and in the manual.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { namesOf } from "./surface.mjs";

const CODE = /^```[\s\S]*?^```|`[^`\n]+`/gm;
// Neither a member, as in `plan.apply`, nor a part of a path or a flag.
const NAME = /(?<![\w.$/-])[A-Za-z_]\w*(?![\w/-])/g;
const LIST = /(?:import|export) (?:type )?\{([^}]*)\} from "([^"]+)"/g;

const itemsOf = (list) => Array.from(list.matchAll(/(?:type )?(\w+)(?: as \w+)?/g), ([, name]) => name);

export function namesShownIn(markdown) {
  return new Set((markdown.match(CODE) ?? []).flatMap((code) => code.match(NAME) ?? []));
}

export function namesImportedIn(text, packageName) {
  return [...text.matchAll(LIST)].flatMap(([, list, from]) => (from === packageName ? itemsOf(list) : []));
}

/** Those in the first column of a table that is headed "export". */
function namesListedIn(markdown) {
  const rows = (markdown.match(/^\| exports? .*\n(?:\|.*\n)+/gm) ?? []).flatMap((table) => table.split("\n"));
  return rows.flatMap((row) => Array.from(row.split("|")[1]?.matchAll(/`(\w+)/g) ?? [], ([, name]) => name));
}

function hasComment(entry, alias, { path, name }) {
  if (!path) return true;
  const statement = name
    ? `(export )?(declare |abstract )*(function|class|const|type|interface) ${name}`
    : `export \\* as ${alias}`;
  return new RegExp(`\\*/\\n${statement}\\b`).test(readFileSync(name ? path : entry, "utf8"));
}

/** `own` is the text that describes this package, and `all` that of every page. */
export function documentationProblems(dir, packageName, { own, all }) {
  const [entry, internal] = [join(dir, "dist/index.d.ts"), join(dir, "dist/internal.d.ts")];
  const exported = namesOf(entry);
  const shown = namesShownIn(own);
  const lists = existsSync(internal) ? [...readFileSync(internal, "utf8").matchAll(LIST)] : [];
  const promised = new Set([
    ...namesImportedIn(all, packageName),
    ...namesListedIn(own),
    ...lists.flatMap(([, list]) => itemsOf(list)).filter((name) => shown.has(name)),
  ]);
  return [
    ...[...exported.keys()].filter((name) => !shown.has(name)).map((name) => `${name} is public, but not documented`),
    ...[...promised].filter((name) => !exported.has(name)).map((name) => `${name} is documented, but not public`),
    ...[...exported].filter((each) => !hasComment(entry, ...each)).map(([name]) => `${name} has no doc comment`),
  ];
}
