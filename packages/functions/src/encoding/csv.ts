import { FunctionError } from "@planwalk/hcl";
import { dynamicType, listValue, objectOfType, objectType, stringType, stringValue } from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { text } from "../signature/inputs.ts";

interface Row {
  readonly fields: readonly string[];
  readonly offset: number;
}

function malformed(source: string, offset: number, reason: string): FunctionError {
  return new FunctionError(`line ${source.slice(0, offset).split("\n").length} of the CSV ${reason}`);
}

/** Where the field that starts at `start` ends: after its closing quote, or before a comma, a break or a stray quote. */
function fieldEnd(source: string, start: number): number {
  let end = start;
  if (source[start] !== '"') {
    while (end < source.length && !',\n"'.includes(source.charAt(end))) end++;
    return end;
  }
  while (source[end] === '"') {
    end = source.indexOf('"', end + 1) + 1;
    if (end === 0) throw malformed(source, start, "opens a quote that is never closed");
  }
  return end;
}

function readRows(source: string): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < source.length; at++) {
    if (source[at] === "\n") continue;
    const row = { fields: [] as string[], offset: at };
    for (; ; at++) {
      const field = source.slice(at, fieldEnd(source, at));
      row.fields.push(field.startsWith('"') ? field.slice(1, -1).replaceAll('""', '"') : field);
      at += field.length;
      if (source[at] !== ",") break;
    }
    if (at < source.length && source[at] !== "\n") throw malformed(source, at, "has a quote in the middle of a field");
    rows.push(row);
  }
  return rows;
}

export const csvdecode = define({
  inputs: [text("str")],
  returns: dynamicType,
  call(given) {
    const source = given.replace(/\r(?=\n|$)/g, "");
    const [header, ...rows] = readRows(source);
    if (!header) throw new FunctionError("the CSV needs a first line that names its columns");
    const columns = new Map(header.fields.map((name, column) => [name, column]));
    if (columns.size < header.fields.length) throw malformed(source, header.offset, "names a column twice");

    const rowType = objectType(header.fields.map((name) => [name, stringType]));
    const objects = rows.map(({ fields, offset }) => {
      if (fields.length !== columns.size) {
        throw malformed(source, offset, `has ${fields.length} fields for ${columns.size} columns`);
      }
      return objectOfType(rowType, (name) => stringValue(fields[columns.get(name) ?? 0] ?? ""));
    });
    return listValue(rowType, objects);
  },
});
