import { type Diagnostic, positionAt, type Range, type SourceFile } from "@planwalk/diagnostics/internal";
import type { JsonObject } from "@planwalk/values";
import { linesAround } from "./excerpt.ts";

function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

function positionToJson(file: SourceFile, offset: number): JsonObject {
  const { line, column } = positionAt(file, offset);
  return { line, column, byte: byteLength(file.text.slice(0, offset)) };
}

export function rangeToJson({ file, start, end }: Range): JsonObject {
  return { filename: file.name, start: positionToJson(file, start), end: positionToJson(file, end) };
}

function sourceToJson(range: Range, values: Diagnostic["values"] = []): JsonObject {
  const { file } = range;
  const { code, from, to } = linesAround(range);
  return {
    range: rangeToJson(range),
    snippet: {
      context: null,
      code,
      start_line: positionAt(file, range.start).line,
      highlight_start_offset: byteLength(code.slice(0, from)),
      highlight_end_offset: byteLength(code.slice(0, to)),
      values: values.map((value) => ({ ...value })),
    },
  };
}

/** In the form that `validate -json` and the `diagnostic` event have. */
export function diagnosticToJson({ severity, code, summary, detail, address, range, values }: Diagnostic): JsonObject {
  return {
    severity,
    ...(code && { code }),
    summary,
    detail,
    ...(address && { address }),
    ...(range && sourceToJson(range, values)),
  };
}
