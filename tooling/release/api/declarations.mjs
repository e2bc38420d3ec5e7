// Reads a .d.ts file as the compiler prints it, with each statement beginning in the first column.
// TypeScript 7 has no compiler API.

const COMMENT = /^[ \t]*\/\*[\s\S]*?\*\/\n|^[ \t]*\/\/.*\n/gm;
const PRIVATE_MEMBER = /^[ \t]+(#private|private (?!constructor).*);\n/gm;
const DECLARATION =
  /^(export )?(?:declare )?((?:abstract class|class|const enum|const|let|function|interface|type|enum) ([\w$]+)[\s\S]*)/;
const LIST = /^(import|export) (type )?\{([^}]*)\}(?: from "(.+)")?;$/;
const WHOLE = /^(import|export) (?:type )?(?:\* as )?([\w$]+) from "(.+)";$/;
const FOR_EFFECT = /^import ".+";$/;

function append(map, key, value) {
  map.set(key, [...(map.get(key) ?? []), value]);
}

/**
 * `declared` gives each name's statements. `imported` and `exported` give a name's origin, `{ from, name }`: no `from`
 * means this file, and the name "*" a whole module.
 */
export function readDeclarations(text) {
  const file = { declared: new Map(), imported: new Map(), exported: new Map() };
  const statements = text
    .replace(COMMENT, "")
    .replace(PRIVATE_MEMBER, "")
    .split(/^(?=[a-z])/m);
  for (const statement of statements.map((each) => each.trim()).filter(Boolean)) {
    const [declaration, list, whole] = [DECLARATION, LIST, WHOLE].map((pattern) => pattern.exec(statement));
    if (declaration) {
      const [, isExported, body, name] = declaration;
      append(file.declared, name, body);
      if (isExported) file.exported.set(name, { name });
    } else if (list) {
      const [, direction, allAreTypes, items, from] = list;
      for (const [, isType, name, alias = name] of items.matchAll(/(type )?([\w$]+)(?: as ([\w$]+))?/g)) {
        file[`${direction}ed`].set(alias, { from, name, isTypeOnly: Boolean(allAreTypes ?? isType) });
      }
    } else if (whole) {
      const [, direction, alias, from] = whole;
      file[`${direction}ed`].set(alias, { from, name: "*" });
    } else if (!FOR_EFFECT.test(statement)) {
      throw new Error(`The snapshot of the API cannot describe this statement:\n${statement}`);
    }
  }
  return file;
}

const INLINE_IMPORT = /import\("([^"]+)"\)\.([\w$]+)/g;
// Not a string, nor the name of a property, parameter or method.
const TYPE_NAME = /"(?:[^"\\]|\\.)*"|(?<![\w$]|\w\.)([A-Za-z_$][\w$]*)(?![\w$]|\??[:(])/g;

/** What a statement refers to, each as `{ from, name }`. */
export function referencesIn(statement) {
  const inline = Array.from(statement.matchAll(INLINE_IMPORT), ([, from, name]) => ({ from, name }));
  const names = Array.from(statement.replace(INLINE_IMPORT, "").matchAll(TYPE_NAME), ([, name]) => name);
  return [...inline, ...names.filter(Boolean).map((name) => ({ name }))];
}

export const withoutImportPaths = (statement) => statement.replace(INLINE_IMPORT, "$2");
