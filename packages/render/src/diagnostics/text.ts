import { type Diagnostic, formatPlace, positionAt } from "@planwalk/diagnostics/internal";
import { escapeControls, escapeLine } from "../text/escape.ts";
import { paint, type Style, wrap } from "../text/style.ts";
import { excerpt } from "./excerpt.ts";

const MOST_PLACES = 3;

interface Folded {
  readonly diagnostic: Diagnostic;
  readonly repeats: Diagnostic[];
}

/** A warning repeats another if it says the same elsewhere, and an error if it says the same of another instance. */
function foldRepeats(diagnostics: readonly Diagnostic[]): Folded[] {
  const folded = new Map<string, Folded>();
  for (const diagnostic of diagnostics) {
    const { severity, summary, detail, address, range } = diagnostic;
    const place = severity === "error" ? `${range?.file.name}:${range?.start}` : "";
    const key = [severity, place, summary, address ? detail.replaceAll(address, "") : detail].join("\n");
    const first = folded.get(key);
    if (first) first.repeats.push(diagnostic);
    else folded.set(key, { diagnostic, repeats: [] });
  }
  return [...folded.values()];
}

function repeatsNote(repeats: readonly Diagnostic[]): string {
  const places = new Set(repeats.flatMap(({ address, range }) => address ?? (range ? formatPlace(range) : [])));
  const named = [...places].slice(0, MOST_PLACES).join(", ") + (places.size > MOST_PLACES ? ", …" : "");
  return escapeLine(`(and ${repeats.length} more like it${named && `: ${named}`})`);
}

function whereLines({ address, range, values = [] }: Diagnostic, style: Style): string[] {
  const lines = address ? [`  with ${escapeLine(address)}${range ? "," : ""}`] : [];
  if (!range) return lines;
  const place = `  on ${escapeLine(range.file.name)} line ${positionAt(range.file, range.start).line}:`;
  return [
    ...lines,
    place,
    ...excerpt(range, style),
    ...values.map(({ traversal, statement }) => escapeLine(`    | ${traversal} ${statement}`)),
  ];
}

function printDiagnostic({ diagnostic, repeats }: Folded, style: Style): string {
  const [tint, label] =
    diagnostic.severity === "error" ? (["red", "Error:"] as const) : (["yellow", "Warning:"] as const);
  const detail = escapeControls(diagnostic.detail.replaceAll("\r\n", "\n")).trimEnd();
  const paragraphs = [
    [`${paint(style, tint, label)} ${paint(style, "bold", escapeControls(diagnostic.summary.trimEnd()))}`],
    whereLines(diagnostic, style),
    detail === "" ? [] : wrap(detail, style.width && style.width - 2),
    repeats.length === 0 ? [] : [repeatsNote(repeats)],
  ];
  const text = paragraphs.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n");
  if (!style.color) return `\n${text}\n`;
  const framed = text.split("\n").map((line) => `${paint(style, tint, "│")} ${line}\n`);
  return `${paint(style, tint, "╷")}\n${framed.join("")}${paint(style, tint, "╵")}\n`;
}

/** In the order given, each with its place in the source. Those that repeat are folded into the first. */
export function renderDiagnostics(diagnostics: readonly Diagnostic[], style: Style): string {
  return foldRepeats(diagnostics)
    .map((folded) => printDiagnostic(folded, style))
    .join("");
}
