import { type Diagnostic, type Place, placeOf } from "@planwalk/workspace";

export const finding = ({ file, line }: Place, words: string) => `${file}:${line}: ${words}`;

/** What has a mistake was not judged, so a policy must not pass it in silence. */
export function errorsIn(diagnostics: readonly Diagnostic[]): string[] {
  return diagnostics
    .filter(({ severity }) => severity === "error")
    .map(({ summary, range }) => (range ? finding(placeOf(range), summary) : summary));
}

export function report(findings: readonly string[]): void {
  for (const line of findings) console.log(line);
  process.exitCode = findings.length === 0 ? 0 : 1;
}
